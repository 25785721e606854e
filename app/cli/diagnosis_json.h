#pragma once

#include "solver/diagnosis/call_log.h"
#include "solver/diagnosis/diagnosis.h"

#include <QJsonObject>

namespace kt {

/// Adds the JSON fields that only the `diagnose` command prints, such as the programs that could have printed the tour.
void addDiagnosis(QJsonObject& object, const Diagnosis& diagnosis, const WrittenTour& tour);
void addLog(QJsonObject& object, const LogReport& report);

} // namespace kt
