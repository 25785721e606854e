#include "app/core/io/input_file.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test_program.h"
#include "tests/support/waiting.h"

#include <QTemporaryDir>

#include <csignal>
#include <fcntl.h>

using namespace kt;

/// The program's reading and writing where the system makes that hard, as a Unix shell would meet it.
class TestPosix : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    test::Exit shell(const QString& script)
    {
        QProcess process;
        test::launch(process, m_folder->path(), "bash", {"-c", script});
        return test::exitOf(process);
    }

    QStringList files() const
    {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }

    /// Whether the signal ends the process, as it would end any other.
    static bool dies(QProcess& process, int signal)
    {
        return ::kill(static_cast<pid_t>(process.processId()), signal) == 0 && process.waitForFinished() &&
               process.exitStatus() == QProcess::CrashExit && process.exitCode() == signal;
    }

private slots:
    void init() { m_folder.emplace(); }
    /// Qt cannot remove a file whose name it cannot spell.
    void cleanup() { QCOMPARE(shell("rm -rf ./*").code, 0); }

    void drawsWithoutTheDesktopsThemePlugIn()
    {
        const test::Exit exit = shell("QT_QPA_PLATFORMTHEME=gtk3 $KT solve -o a.png");
        QCOMPARE(exit.code, 0);
        QCOMPARE(files(), QStringList("a.png"));
    }

    void oneCtrlDEndsWhatIsTypedAtATerminal()
    {
        QFile terminal;
        QVERIFY(terminal.open(::posix_openpt(O_RDWR | O_NOCTTY), QFile::WriteOnly | QFile::Unbuffered,
                              QFile::AutoCloseHandle));
        std::array<char, 128> name{};
        QVERIFY(::unlockpt(terminal.handle()) == 0 && ::ptsname_r(terminal.handle(), name.data(), name.size()) == 0);
        QProcess process;
        process.setStandardInputFile(name.data());
        test::launch(process, m_folder->path(), KNIGHTS_TOUR_PROGRAM, {"check", "-"});
        terminal.write("1 4 7 10\n8 11 2 5\n3 6 9 12\n\x04");
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitCode(), 0);
    }

    void opensTheLargestInvalidTourThatItWrites()
    {
        QCOMPARE(shell("$KT solve --size 2000 --format csv | sed '1s/^1,/7,/' > bad.csv").code, 0);
        QCOMPARE(shell("$KT check bad.csv -o bad.json").code, 1);
        QCOMPARE_GT(QFileInfo(m_folder->filePath("bad.json")).size(), 64 << 20);
        const test::Exit again = shell("$KT check bad.json --format json");
        QCOMPARE(again.json()["verdict"], "invalid");
        QCOMPARE(again.json()["visited"], 4'000'000);
        QVERIFY(shell("$KT check /dev/zero").error.contains("limit of 64 MiB"));
    }

    void saysInWordsThatMemoryRanOut()
    {
        if (!test::canLimitMemory)
            QSKIP("AddressSanitizer cannot work under a limit on memory");
        const test::Exit exit =
            shell("ulimit -v 500000; $KT solve --size 10000 --block 50,50 --block 50,51 -o tour.npy");
        QCOMPARE(exit.code, 2);
        QCOMPARE(exit.error, "knights-tour: There is not enough memory for that.\n");
        QCOMPARE(files(), QStringList());
    }

    void appendsToALogThroughADescriptor()
    {
        const QByteArray tour = "1,4,7,10\n8,11,2,5\n3,6,9,12\n";
        const QString solve = "$KT solve --size 3x4 --heuristic backtracking --format csv -o ";
        QCOMPARE(shell("echo first > log; " + solve + "/dev/stdout >> log && ln -s /dev/fd/5 link && { echo third; " +
                       solve + "link 5>&1; echo last; } >> log && cat log")
                     .outIfDone(),
                 "first\n" + tour + "third\n" + tour + "last\n");
    }

    void keepsLinksAndPermissions()
    {
        QCOMPARE(
            shell("echo old > real.csv; chmod 640 real.csv; ln -s real.csv link.csv; $KT solve --size 1 -o link.csv"
                  " && test -L link.csv && stat -c %a real.csv && cat real.csv")
                .outIfDone(),
            "640\n1\n");
        QVERIFY(shell("chmod 444 real.csv; $KT solve -o real.csv").error.contains("read-only"));
    }

    void warnsOfFramesLeftFromALongerExport()
    {
        const QString solve = "$KT solve --size 5 --image-size 50 --frames -o tour.png --steps ";
        QVERIFY(shell(solve + "1-5").code == 0 && !shell(solve + "1-5").error.contains("earlier export"));
        const test::Exit shorter = shell(solve + "1-2");
        QCOMPARE(shorter.code, 0);
        QVERIFY2(shorter.error.contains("3 frames of an earlier export, starting at tour-0003.png"),
                 shorter.error.constData());
    }

    void aSignalLeavesNothingBehind()
    {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            QProcess process;
            test::launch(process, m_folder->path(), KNIGHTS_TOUR_PROGRAM,
                         QProcess::splitCommand(u"solve --size 44 --image-size 2000 --frames -o tour.png"));
            QTRY_VERIFY_WITH_TIMEOUT(!files().isEmpty(), 60'000);
            QVERIFY(dies(process, signal));
            QCOMPARE(files(), QStringList());
        }
    }

    void aSignalEndsAWaitOnAPipe()
    {
        QCOMPARE(shell("mkfifo pipe.csv pipe.png").code, 0);
        for (const int signal : {SIGINT, SIGTERM}) {
            for (const char* output : {"pipe.csv", "pipe.png"}) {
                QProcess process;
                test::launch(process, m_folder->path(), KNIGHTS_TOUR_PROGRAM, {"solve", "--size", "300", "-o", output});
                // One byte shows that it is writing. Nobody takes the rest, which is more than a pipe holds.
                QFile pipe(m_folder->filePath(output));
                QVERIFY(pipe.open(QFile::ReadOnly | QFile::Unbuffered) && pipe.read(1).size() == 1);
                QVERIFY(dies(process, signal));
            }
        }
    }

    void namesTheCauseOfAFailedWrite()
    {
        for (const QString extension : {"csv", "json", "png", "svg", "gif"}) {
            const test::Exit full = shell(QString("ln -s /dev/full full.%1; $KT solve -o full.%1").arg(extension));
            QCOMPARE(full.code, 2);
            QVERIFY2(full.error.contains("No space left on device"), full.error.constData());

            const QString name = test::written(m_folder->filePath("old." + extension), "precious");
            const test::Exit limited = shell("ulimit -f 1; $KT solve --size 24 -o old." + extension);
            QVERIFY2(limited.code == 2 && limited.error.contains("File too large"), limited.error.constData());
            QCOMPARE(test::contentsOf(name), "precious");
        }
        QCOMPARE(files().size(), 10);
    }

    void aNameMayBeginWithAColon()
    {
        const test::Exit exit =
            shell("printf '....\\n....\\n....\\n' > :a.txt && $KT solve --board :a.txt -o :a.json && "
                  "$KT check :a.json -o :a.png --frames --steps 1-1");
        QVERIFY(exit.outIfDone().startsWith("A valid open tour"));
        QCOMPARE(files(), (QStringList{":a-0001.png", ":a.json", ":a.txt"}));
    }

    void refusesANameThatIsNotUnicode()
    {
        QCOMPARE(shell("mkdir $'\\xff'; echo 1 > caf$'\\xe9'.txt").code, 0);
        for (const char* script : {"$KT check caf*", "$KT caf*", "$KT solve --board caf*", "$KT solve -o $'\\xe9'.txt",
                                   "$KT solve -o $'\\xff'/a.txt", "cd $'\\xff'; $KT solve -o a.txt"}) {
            const test::Exit exit = shell(script);
            QVERIFY2(exit.code == 2 && exit.error.contains("not valid Unicode"), script + (": " + exit.error));
        }
        QCOMPARE(shell("find . -type f | wc -l").outIfDone(), "1\n");
    }

    void neverReplacesAnInputUnderAnotherName()
    {
        QCOMPARE(shell("echo a1 b3 > in.txt; ln -s in.txt link.txt; ln in.txt hard.txt").code, 0);
        for (const char* script :
             {"$KT check in.txt -o link.txt", "$KT check link.txt -o in.txt", "$KT check - -o in.txt < in.txt"}) {
            const test::Exit exit = shell(script);
            QVERIFY2(exit.code == 2 && exit.error.contains("also an input"), script);
        }
        // A hard link is only unlinked from the input.
        QCOMPARE(shell("$KT check in.txt -o hard.txt").code, 1);
        QCOMPARE(test::contentsOf(m_folder->filePath("in.txt")), "a1 b3\n");
    }

    void writesMoreFramesThanFilesMayBeOpen()
    {
        QCOMPARE(shell("ulimit -n 40; $KT solve --image-size 50 --frames -o tour.png").code, 0);
        QCOMPARE(files().size(), 64);
    }

    void readsAPipeAsItsLinesCome()
    {
        QCOMPARE(shell("mkfifo pipe").code, 0);
        InputFile input(m_folder->filePath("pipe"));
        QFile pipe(m_folder->filePath("pipe"));
        QVERIFY(pipe.open(QFile::WriteOnly | QFile::Unbuffered) && pipe.write("a1\n") == 3);
        QByteArray bytes;
        QVERIFY(!input.readInto(bytes, 0));
        QCOMPARE(bytes, "a1\n");
    }
};

KT_TEST(TestPosix)
#include "tst_posix.moc"
