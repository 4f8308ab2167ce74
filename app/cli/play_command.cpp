#include "app/cli/console.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/skin_format.h"
#include "core/playback/cue.h"
#include "core/playback/state_wheel.h"
#include "core/render/half_blocks.h"

#include <QElapsedTimer>
#include <QThread>

#include <csignal>

namespace skinsmith::cli {
namespace {

volatile std::sig_atomic_t isInterrupted = 0;

/// A screen of its own with no cursor. The terminal is put back however the animation ends.
class AlternateScreen {
public:
    AlternateScreen() {
        for (const int signal : stopSignals) {
            std::ignore = std::signal(signal, [](int /*signal*/) { isInterrupted = 1; });
        }
        printBytes("\x1b[?1049h\x1b[?25l\x1b[2J");
    }
    ~AlternateScreen() { printBytes("\x1b[0m\x1b[?25h\x1b[?1049l"); }
    Q_DISABLE_COPY_MOVE(AlternateScreen)

private:
#ifdef Q_OS_UNIX
    // Ctrl+Z ends it too: suspended, it would leave the shell without a cursor.
    static constexpr std::array stopSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
#else
    static constexpr std::array stopSignals{SIGINT, SIGTERM};
#endif
};

struct Performance {
    const Skin& skin;
    Resolution resolution;
    const Contract& contract;
    bool reducedMotion = false;

    FrameRef frameAt(double ms) const {
        const PlayRules rules{.client = skin.isSprite() ? std::nullopt : contract.clientTiming};
        return cueAt(skin, resolution.clip, rules, reducedMotion ? 0 : ms).frame;
    }
    QString pictureOf(FrameRef frame) const { return halfBlockLines(skin.frameAt(frame)).join('\n'); }
};

void animate(const Performance& performance) {
    const AlternateScreen screen;
    QElapsedTimer clock;
    clock.start();
    std::optional<FrameRef> shown;
    while (isInterrupted == 0 && flushOutput()) {
        const FrameRef frame = performance.frameAt(static_cast<double>(clock.elapsed()));
        if (std::exchange(shown, frame) != frame) {
            printLine("\x1b[H" + performance.pictureOf(frame) + "\n\n" +
                      inked(performance.resolution.reason));
            printLine(inked(Tr::tr("Ctrl+C stops."), Ink::Quiet));
        } else {
            QThread::msleep(8);
        }
    }
}

Exit runPlay(const QCommandLineParser& arguments) {
    const std::optional<AgentState> state = valueNamed(arguments.value("state"), agentStateNames);
    bool isPercent = false;
    bool isTime = false;
    const int context = arguments.value("context").toInt(&isPercent);
    const auto instant = static_cast<double>(arguments.value("at").toUInt(&isTime));
    if (!state) {
        return fail({formatText(Tr::tr("--state takes one of %1."), listNames(agentStateNames))});
    }
    if (!isPercent || context < 0 || context > 100) {
        return fail({Tr::tr("--context takes a whole number from 0 to 100.")});
    }
    if (arguments.isSet("at") ? !isTime : !isOutputATerminal()) {
        return fail({Tr::tr("play needs a terminal, or --at with a whole number of milliseconds.")});
    }
    const Result<Inspection, Exit> inspection =
        openSkinArgument(arguments, builtInContract(BuiltInContract::Clanker));
    if (!inspection) {
        return inspection.error();
    }
    const Skin& skin = inspection->skin;
    const Performance performance{skin, resolveState(skin, *state, tierAt(context)), inspection->contract,
                                  arguments.isSet("reduced-motion")};
    if (arguments.isSet("at")) {
        printLine(performance.pictureOf(performance.frameAt(instant)));
    } else {
        animate(performance);
    }
    if (formatOf(skin).has(Capability::NamedSheet) && !passes(inspection->findings)) {
        printTrouble(Tr::tr("Clanker Code would refuse this skin. “validate --contract clanker” says why."));
    }
    return Exit::Done;
}

} // namespace

Command playCommand() {
    return {
        .name = "play",
        .summary = Tr::tr("Play an avatar or pet in the terminal, as Clanker Code would."),
        .options = {{"state", formatText(Tr::tr("One of %1."), listNames(agentStateNames)), "STATE", "idle"},
                    {"context", Tr::tr("How much of the context is used."), "PERCENT", "0"},
                    {"reduced-motion", Tr::tr("Hold the first frame.")},
                    {"at", Tr::tr("Print the frame that shows at this time, and exit."), "MS"}},
        .run = runPlay};
}

} // namespace skinsmith::cli
