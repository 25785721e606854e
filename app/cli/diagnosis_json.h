#pragma once

#include "solver/diagnosis/call_log.h"
#include "solver/diagnosis/diagnosis.h"

#include <QJsonObject>

namespace kt {

/// Adds the fields that `diagnose` prints beside those of `check`.
void addDiagnosis(QJsonObject& object, const Diagnosis& diagnosis, const WrittenTour& tour);
void addLog(QJsonObject& object, const LogReport& report);

} // namespace kt
