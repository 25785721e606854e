#pragma once

#include "app/playback/workbench.h"

#include <QWidget>

class QLabel;

namespace kt {

class CandidateList;

/// Why the search takes its next step: one sentence, and the candidates as it ranked them.
class WhyPanel final : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(Workbench& bench);

private:
    void refresh();
    QString sentence() const;

    Workbench& m_bench;
    QLabel* m_sentence;
    CandidateList* m_candidates;
};

} // namespace kt
