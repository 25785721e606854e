// Measures every speed and memory target. Name sections to run only those. Exits with 1 if a target is missed.

#include "tests/bench/report.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    using namespace kt::bench;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QCoreApplication::setOrganizationName("bench");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    const std::initializer_list<std::pair<const char*, void (*)(Report&)>> sections{
        {"search", measureSearch},       {"construction", measureConstruction},
        {"exact", measureExact},         {"memory", measureMemory},
        {"forecasts", measureForecasts}, {"counting", measureCounting},
        {"reading", measureReading},     {"frames", measureFrames},
        {"lesson", measureLesson},       {"assignment", measureAssignment},
        {"diagnosis", measureDiagnosis}, {"presentation", measurePresentation},
        {"response", measureResponse}};
    Report report;
    for (const auto& section : sections) {
        QSettings().clear();
        if (argc == 1 || QCoreApplication::arguments().contains(section.first))
            section.second(report);
    }
    return report.misses() == 0 ? 0 : 1;
}
