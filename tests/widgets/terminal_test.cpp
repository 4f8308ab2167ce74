#include "tests/support/fixtures.h"
#include "tests/support/input.h"
#include "tests/support/suite.h"
#include "widgets/sound/sound_track.h"
#include "widgets/terminal/state_wheel_view.h"
#include "widgets/terminal/terminal_inspector.h"
#include "widgets/terminal/terminal_view.h"

#include <QDataStream>
#include <QLabel>
#include <QSignalSpy>
#include <QSlider>

namespace skinsmith::test {

class TerminalTest : public QObject {
    Q_OBJECT

    struct Rig {
        Rig() {
            FileSet files = treeOf(sourcePath("resources/samples/ember"));
            files.remove("avatar.skinsmith.json");
            files["avatar.json"].replace("\"exhausted-idle\"", "\"spare\"");
            QVERIFY(writeTree(scratch.path(), files));
            documents.adopt(inspectPath(scratch.path()));
            showAt(wheel, {340, 400});
            showAt(terminal, {420, 560});
            showAt(inspector, {320, 400});
        }

        QString playing() const { return documents.skin().clips[documents.player().frame().clip].id; }
        void pick(AgentState state) {
            QTest::mouseClick(&wheel, Qt::LeftButton, {}, wheel.boxOf(state).center());
        }

        Scratch scratch;
        DocumentManager documents;
        AgentSession session{documents};
        StateWheelView wheel{documents, session};
        TerminalView terminal{documents, session};
        TerminalInspector inspector{documents, session};
    };

    /// A fifth of a second of stereo at 8 kHz, loud on the left only.
    static QByteArray wav() {
        constexpr quint32 dataBytes = 1600 * 4;
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        out.writeRawData("RIFF", 4);
        (out << (36 + dataBytes)).writeRawData("WAVEfmt ", 8);
        (out << quint32{16} << quint16{1} << quint16{2} << quint32{8000} << quint32{32'000} << quint16{4}
             << quint16{16})
            .writeRawData("data", 4);
        out << dataBytes;
        for (int frame = 0; frame < 1600; ++frame) {
            out << qint16{20'000} << qint16{0};
        }
        return bytes;
    }

private slots:
    void theWheelAndTheSliderChooseTheAnimation() {
        Rig rig;
        rig.pick(AgentState::Running);
        QCOMPARE(rig.playing(), "running");
        QTest::keyClick(childNamed<QSlider>(rig.inspector, "Context used"), Qt::Key_End);
        QCOMPARE(rig.playing(), "exhausted-running");
        QTest::keyClick(&rig.wheel, Qt::Key_Left);
        QCOMPARE(rig.session.explanation(), "exhausted-idle is missing, so idle plays.");
        QCOMPARE(childNamed<QLabel>(rig.inspector, "idle, exhausted")->text(), "idle");
        QCOMPARE(childNamed<QLabel>(rig.inspector, "idle, tired")->text(), "✓");
        clickNamed(rig.inspector, "Plan mode");
        QCOMPARE(rig.session.explanation(), "Plan mode takes priority over idle: planning plays.");
    }

    void theClockRestartsOnANewTierOnly() {
        Rig rig;
        auto* slider = childNamed<QSlider>(rig.inspector, "Context used");
        rig.documents.player().selectFrame({0, 2});
        QTest::keyClick(slider, Qt::Key_Right);
        QCOMPARE(rig.documents.player().frame().index, 2);
        QTest::keyClick(slider, Qt::Key_PageUp);
        QCOMPARE(rig.documents.player().frame().index, 0);
    }

    void theTerminalShowsTheFrameOnEitherGround() {
        Rig rig;
        const QImage& frame = rig.documents.skin().frameAt({}).pixels();
        const QRect box = rig.terminal.trueSizeBox();
        QCOMPARE(rig.terminal.grab(box).toImage().pixel(12 * 8, 14 * 8), frame.pixel(12, 14));
        clickNamed(rig.inspector, "Light terminal");
        QCOMPARE(rig.terminal.grab(box).toImage().pixel(0, 0), 0xfffbfaf7);
        clickNamed(rig.inspector, "Enlarge");
        const QRect large = rig.terminal.enlargedBox();
        QCOMPARE(large.width(), 24 * 16);
        QCOMPARE(rig.terminal.grab(large).toImage().pixel(12 * 16, 14 * 16), frame.pixel(12, 14));
    }

    void aDraggedMouthIsJudgedAndKept() {
        Rig rig;
        clickNamed(rig.inspector, "Mouth check");
        const QRect box = rig.terminal.enlargedBox();
        const int zoom = box.width() / 24;
        drag(&rig.terminal, box.topLeft() + (QPoint(5, 4) * zoom), box.topLeft() + (QPoint(1, 2) * zoom));
        QVERIFY(!linesOf(rig.documents.findings()).filter("avatar.mouth").isEmpty());
        QCOMPARE(inspectPath(rig.scratch.path()).skin.mouth, QRect(1, 2, 5, 3));
        clickNamed(rig.inspector, "Unmark the mouth");
        QVERIFY(passes(inspectPath(rig.scratch.path()).findings, Strictness::WarningsFail));
    }

    void talkingTakesOverWhileASoundPlays() {
        Rig rig;
        SoundTrack track(rig.session.sound);
        showAt(track, {800, 40});
        rig.session.sound.load(rig.scratch.write("voice.wav", wav()));
        QTRY_COMPARE_WITH_TIMEOUT(rig.session.sound.sound().name, "voice.wav", 30'000);
        QCOMPARE(rig.session.sound.sound().durationMs(), 200.0);
        QVERIFY(std::abs(rig.session.sound.sound().samples[800] - 10'000) < 5);

        rig.pick(AgentState::Review);
        clickNamed(track, "Speak");
        QCOMPARE(rig.playing(), "talking");
        QTRY_COMPARE(rig.playing(), "review");

        auto* waveform = track.findChild<Waveform*>();
        drag(waveform, {2, 9}, {waveform->width() * 3 / 4, 9});
        QCOMPARE(rig.playing(), "talking");
        QCOMPARE(rig.documents.player().frame().index, 1);
    }

    void aBadSoundIsRefusedAndTheOldOneKept() {
        Rig rig;
        const QSignalSpy failures(&rig.session, &AgentSession::failed);
        rig.session.sound.load(rig.scratch.write("noise.mp3", QByteArray("not a sound")));
        QTRY_COMPARE_WITH_TIMEOUT(failures.size(), 1, 30'000);
        VERIFY_CONTAINS(failures[0][0].toString(), "noise.mp3");
        QCOMPARE(rig.session.sound.sound().name, "Sample speech");
    }
};

SKINSMITH_TEST(TerminalTest)

} // namespace skinsmith::test

#include "terminal_test.moc"
