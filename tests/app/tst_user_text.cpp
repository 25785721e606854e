#include "app/core/document/opening.h"
#include "app/core/render/snapshot_builder.h"
#include "app/core/settings/settings.h"
#include "app/core/wording/rule_text.h"
#include "app/core/wording/words.h"
#include "app/features/study/study_csv.h"
#include "app/features/study/study_exporter.h"
#include "app/features/study/study_pictures.h"
#include "app/features/study/study_table.h"
#include "app/features/tree/tree_diagram.h"
#include "solver/analysis/explain.h"
#include "tests/support/files.h"
#include "tests/support/test_program.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocument>
#include <QWidget>
#include <QXmlStreamReader>

using namespace kt;

namespace {

/// Letters of several scripts, and what JSON, INI, CSV, XML, HTML or QString::arg() would take for their own.
QString randomUserText(Random& random)
{
    static const QStringList pieces =
        QString::fromUtf8(
            R"(’ “ ” ắ ủ Đ 我 规则 é ß Ω ж ♞ 𝒦 😀 － ７ … — " ' \ \n , ; = # @ % %1 %2 & &amp; < > <b> </text> ]]> { } [ ] / a Z 7)")
            .split(u' ');
    QString text = QStringLiteral("r");
    for (int count = 1 + random.below(4); count > 0; --count)
        text += pieces[random.below(static_cast<int>(pieces.size()))] + (random.below(4) == 0 ? " x" : "");
    return text;
}

/// Text in several scripts is written in pieces, which this joins. It gives nothing if the file is not well formed.
QString textOfSvg(const QString& path)
{
    QXmlStreamReader xml(test::contentsOf(path));
    QString text;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            text += xml.readElementText();
    }
    return xml.hasError() ? QString() : text;
}

QStringList fieldsOfCsvLine(const QString& line)
{
    static const QRegularExpression field(R"re((?:^|,)(?:"((?:[^"]|"")*)"|([^,"]*)))re");
    QStringList fields;
    for (const QRegularExpressionMatch& match : field.globalMatch(line))
        fields << match.captured(1).replace("\"\"", "\"") + match.captured(2);
    return fields;
}

} // namespace

/// Whatever a user types as a rule's name or a caption comes back as it was typed.
class TestUserText : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static Request requestNamed(const QString& name)
    {
        return {{Board({5, 5})}, {Rule{"onward", RuleText::cleanName(name)}}};
    }

private slots:
    void initTestCase()
    {
        QCoreApplication::setOrganizationName("test");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    }

    void survivesSavingAndTheSettings()
    {
        Random random(Seed{1});
        QStringList names{"Roth’s rule", "Quy tắc của tôi"};
        while (names.size() < 150)
            names << randomUserText(random);
        for (const QString& name : names) {
            Request request = requestNamed(name);
            const Rule rule = std::get<Rule>(request.strategy.method);
            QCOMPARE(Words::label(rule), name);
            request.rival = request.strategy;
            std::string json;
            DocumentJson({request, Solving()}, {}, {}).write(appendingTo(json));
            QCOMPARE(openText(QByteArray::fromStdString(json), {}, {}).state.request, request);

            // QSettings remembers the files that it has written, so a copy under a new name is what gets read.
            Settings settings(ColourScheme::Light);
            settings.rules.set({rule});
            settings.remember({.strategy = request.strategy});
            QVERIFY(!settings.flush());
            const QByteArray stored = test::contentsOf(QSettings().fileName());
            QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                               m_folder.filePath(QString::number(random.next())));
            test::written(QSettings().fileName(), stored);
            const Settings again(ColourScheme::Light);
            QCOMPARE(again.rules.get(), std::vector{rule});
            QCOMPARE(again.choices().strategy, request.strategy);
        }
    }

    void survivesEveryExport()
    {
        Random random(Seed{2});
        const QString svg = m_folder.filePath("picture.svg");
        for (int round = 0; round < 25; ++round) {
            const QString name = randomUserText(random);
            const Request request = requestNamed(name);
            const auto isInPicture = [&] { return textOfSvg(svg).contains(name); };

            const BoardSnapshot snapshot = SnapshotBuilder::ofPath(request.puzzle, solve(request).tour());
            Exporter::write(
                {.snapshot = snapshot, .format = PictureFormat::Svg, .picture = {.caption = name}, .path = svg});
            QVERIFY2(isInPicture(), qPrintable("caption: " + name + " in " + textOfSvg(svg)));

            const auto explanation = std::get<Explanation>(explain(request));
            const TreeDiagram tree(treeOf(explanation), request.puzzle.board, name, ColourScheme::Light);
            Exporter::writeDrawing({{}, tree.size(), [&](QPainter& painter) { tree.draw(painter); }},
                                   PictureFormat::Svg, {800}, svg);
            QVERIFY2(isInPicture(), qPrintable("tree: " + name));

            const Study study{compare({request, {request.strategy}, {{0}, {0}}}).value()};
            writeMaps(study.front(), ColourScheme::Light, {800}, svg);
            QVERIFY2(isInPicture(), qPrintable("maps: " + name));
            writeChart(study, ColourScheme::Light, {800}, svg);
            QVERIFY2(isInPicture(), qPrintable("chart: " + name));

            const QStringList lines = QString::fromUtf8(csvOfSummary(study)).split(u'\n');
            QCOMPARE(fieldsOfCsvLine(lines[1]).value(fieldsOfCsvLine(lines[0]).indexOf("name")), name);

            Settings settings(ColourScheme::Light);
            WriteQueue writes;
            QWidget panel;
            StudyTable shown;
            shown.showRows({.entries = {{study.front().results.front().strategy}}},
                           std::span(study.front().results).first(1));
            StudyExporter(settings, writes, &panel).copyTable(shown.cells(), study);
            QTextDocument table;
            table.setHtml(QApplication::clipboard()->mimeData()->html());
            QVERIFY2(table.toPlainText().contains(name) && QApplication::clipboard()->text().contains(name),
                     qPrintable(name));
        }
    }
};

KT_TEST(TestUserText)
#include "tst_user_text.moc"
