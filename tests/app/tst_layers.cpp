#include "tests/support/files.h"
#include "tests/support/test_program.h"

#include <QDirIterator>
#include <QTest>

using namespace kt;

namespace {

QStringList capturesIn(const QString& path, const QString& pattern)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    QStringList captures;
    for (auto matches = expression.globalMatch(QString::fromUtf8(test::contentsOf(path))); matches.hasNext();)
        captures << matches.next().captured(1);
    return captures;
}

} // namespace

/// The table of folders in docs/architecture.md is the rule: a file includes only from its own folder and those above
/// it.
class TestLayers : public QObject {
    Q_OBJECT

    const QDir m_root = QStringLiteral(PROJECT_FOLDER);
    const QStringList m_layers = capturesIn(m_root.filePath("docs/architecture.md"), R"(^\| `([a-z/]+)` \|)");
    QStringList m_sources;

    qsizetype layerOf(const QString& path) const { return m_layers.indexOf(QFileInfo(path).path()); }

private slots:
    void initTestCase()
    {
        for (const char* top : {"solver", "app"}) {
            for (QDirIterator files(m_root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();)
                m_sources << m_root.relativeFilePath(files.next());
        }
        QVERIFY(m_sources.size() > 100);
    }

    void theTableNamesEveryFolderAndNoOther()
    {
        QSet<QString> folders;
        for (const QString& source : m_sources)
            folders << QFileInfo(source).path();
        QCOMPARE(folders, QSet<QString>(m_layers.begin(), m_layers.end()));
    }

    void includesPointOnlyUpTheTable()
    {
        for (const QString& source : m_sources) {
            for (const QString& header : capturesIn(m_root.filePath(source), R"re(^#include "(.*)")re"))
                QVERIFY2(layerOf(header) >= 0 && layerOf(header) <= layerOf(source),
                         qPrintable(source + ": " + header));
        }
    }

    void theSolverKnowsNoQtButInItsWorker()
    {
        for (const QString& source : m_sources) {
            const bool usesQt = !capturesIn(m_root.filePath(source), "^#include <(Q.*)>").isEmpty();
            QVERIFY2(!usesQt || layerOf(source) >= m_layers.indexOf("solver/worker"), qPrintable(source));
        }
    }
};

KT_TEST(TestLayers)
#include "tst_layers.moc"
