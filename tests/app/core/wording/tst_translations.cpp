#include "app/core/wording/language.h"
#include "app/core/wording/words.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test_program.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace kt;

namespace {

QStringList placeholdersIn(const QString& text)
{
    QStringList found;
    for (auto matches = QRegularExpression("%[1-9n]").globalMatch(text); matches.hasNext();)
        found << matches.next().captured();
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

class TestTranslations : public QObject {
    Q_OBJECT

private slots:
    /// Against the code as it is now, so a new string fails before anyone has run lupdate.
    void everyStringIsTranslated()
    {
        const QTemporaryDir folder;
        const QString root = QStringLiteral(PROJECT_FOLDER);
        for (const Language language : supportedLanguages) {
            const QString name = "knights-tour_" + codeOf(language) + ".ts";
            const QString copy =
                test::written(folder.filePath(name), test::contentsOf(root + "/resources/translations/" + name));
            QStringList arguments{"-silent", root + "/app", "-I", root, "-no-obsolete", "-ts", copy};
            if (language == Language::English)
                arguments.prepend("-pluralonly");
            const test::Exit lupdate = test::runTool(LUPDATE_PROGRAM, arguments);
            QCOMPARE(lupdate.code, 0);
            // It warns when a string would be looked up in another context than the one in which it was translated.
            QCOMPARE(lupdate.out, "");

            QString source;
            int messages = 0;
            for (QXmlStreamReader xml(test::contentsOf(copy)); !xml.atEnd();) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == u"translation") {
                    QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(name + ": " + source));
                    const QString translation = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                    QVERIFY2(!translation.trimmed().isEmpty() && placeholdersIn(translation) == placeholdersIn(source),
                             qPrintable(name + ": " + source));
                    ++messages;
                }
            }
            QVERIFY(messages > (language == Language::English ? 5 : 300));
        }
    }

    void pluralsAndNumbersFollowTheLanguage()
    {
        setLanguage(Language::English);
        QCOMPARE(Words::backtracks(1), "1 backtrack");
        QCOMPARE(Words::backtracks(4'294'967'297), "4,294,967,297 backtracks");
        setLanguage(Language::Vietnamese);
        QCOMPARE(Words::steps(1200), "1.200 bước");
        const InEnglish inEnglish;
        QCOMPARE(Words::steps(1200), "1,200 steps");
    }
};

KT_TEST(TestTranslations)
#include "tst_translations.moc"
