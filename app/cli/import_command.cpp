#include "app/cli/command.h"
#include "app/cli/outcome_report.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/import/new_from_art.h"

#include <QColor>
#include <QFileInfo>
#include <QRegularExpression>

namespace skinsmith::cli {

namespace {

Result<KeyChoice> chosenKey(const QCommandLineParser& arguments) {
    const QString text = arguments.value("key");
    if (!arguments.isSet("key") || text == "none") {
        return KeyChoice{arguments.isSet("key") ? KeyChoice::Kind::None : KeyChoice::Kind::Found};
    }
    const QColor colour = QColor(text).isValid() ? QColor(text) : QColor('#' + text);
    if (!colour.isValid()) {
        return Error{
            formatText(Tr::tr("--key takes a colour such as #ff00ff or magenta, or none; not “%1”."), text)};
    }
    // The green of a green screen is what the web calls lime.
    return KeyChoice{KeyChoice::Kind::Named, text.toLower() == "green" ? 0xff00ff00 : colour.rgb()};
}

Result<std::optional<QSize>> chosenGrid(const QCommandLineParser& arguments) {
    static const QRegularExpression form("^([1-9]\\d{0,2})[x×]([1-9]\\d{0,2})$");
    const QRegularExpressionMatch match = form.match(arguments.value("grid"));
    if (arguments.isSet("grid") && !match.hasMatch()) {
        return Error{formatText(Tr::tr("--grid takes columns and rows, such as 8x9; not “%1”."),
                                arguments.value("grid"))};
    }
    return match.hasMatch() ? std::optional(QSize(match.captured(1).toInt(), match.captured(2).toInt()))
                            : std::nullopt;
}

Error noSuchSource(const RawArt& art, const QString& name) {
    QStringList names;
    std::ranges::transform(art.clips, std::back_inserter(names), &RawClip::name);
    return {formatText(Tr::tr("The source has no “%1”. It has: %2."), name, names.join(", "))};
}

Status applyTargets(RawArt& art, const QStringList& choices, const Contract& contract) {
    for (const QString& choice : choices) {
        const QString name = choice.section('=', 0, -2);
        if (art.whole && !choice.contains('=') &&
            std::ranges::count(art.clips, choice, &RawClip::name) == 0) {
            art.clips = {*art.whole};
        }
        const auto clip =
            !choice.contains('=') && art.clips.size() == 1
                ? art.clips.begin()
                : std::ranges::find(art.clips, choice.contains('=') ? name : choice, &RawClip::name);
        if (clip == art.clips.end()) {
            return noSuchSource(art, choice.contains('=') ? name : choice);
        }
        const ClipSpec* spec =
            contract.atlas.takesHalfBlock ? nullptr : contract.atlas.clipNamed(choice.section('=', -1));
        clip->target = spec != nullptr ? spec->id : choice.section('=', -1);
    }
    chooseTargets(art, contract);
    return Done{};
}

Status applyCuts(RawArt& art, const QStringList& choices) {
    static const QRegularExpression form("^(.+)=(\\d{1,5}(,\\d{1,5})*)$");
    for (const QString& choice : choices) {
        const QRegularExpressionMatch match = form.match(choice);
        if (!match.hasMatch()) {
            return Error{formatText(
                Tr::tr("--cuts takes a strip and its cuts, such as idle=290,600; not “%1”."), choice)};
        }
        const auto clip = std::ranges::find_if(art.clips, [&](const RawClip& each) {
            return each.isStrip && (each.name == match.captured(1) || each.target == match.captured(1));
        });
        if (clip == art.clips.end()) {
            return noSuchSource(art, match.captured(1));
        }
        clip->cuts.emplace();
        std::ranges::transform(match.captured(2).split(','), std::back_inserter(*clip->cuts),
                               [](const QString& x) { return x.toInt(); });
    }
    return Done{};
}

Exit runImport(const QCommandLineParser& arguments) {
    const QString source = arguments.positionalArguments().constFirst();
    NewFromArt request{.output = arguments.value("output"),
                       .linkedSource = arguments.isSet("link") ? source : QString(),
                       .force = arguments.isSet(forceOption())};
    if (request.output.isEmpty() || !QFileInfo::exists(source)) {
        return fail(request.output.isEmpty() ? Error{Tr::tr("Name the result with -o PATH.")}
                                             : errorIn(source, Tr::tr("There is no such file or folder.")));
    }
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    const Result<KeyChoice> key = contract ? chosenKey(arguments) : contract.error();
    const Result<std::optional<QSize>> grid = key ? chosenGrid(arguments) : key.error();
    if (!grid) {
        return fail(grid.error());
    }
    request.contract = contract->value_or(builtInContract(BuiltInContract::SmolForge));
    request.format = &formatFor(request.contract, request.output);
    request.options = {*key,
                       arguments.isSet("enlarge"),
                       arguments.isSet("fit-frames") || arguments.isSet("in-betweens"),
                       arguments.isSet("mirror-run"),
                       arguments.isSet("in-betweens"),
                       arguments.isSet("make-missing")};
    if (arguments.isSet("link") && (!isAsepriteName(source) || request.format->has(Capability::Catalog))) {
        return fail({Tr::tr("--link takes an Aseprite source. For a sprite sheet, link it in the studio.")});
    }

    const Result<RawArt> art = readRawArt(source, *grid);
    if (!art) {
        return fail(art.error(), Exit::ErrorsFound);
    }
    request.art = *art;
    const Status named = applyTargets(request.art, arguments.values("clip"), request.contract);
    if (const Status cut = named ? applyCuts(request.art, arguments.values("cuts")) : named; !cut) {
        return fail(cut.error());
    }
    return report(writeNewFromArt(request));
}

} // namespace

Command importCommand() {
    return {
        .name = "import",
        .summary = Tr::tr(
            "Make a skin from raw strips, frame files, a sheet, an animation, a video or a layered file."),
        .operands = {"SOURCE"},
        .options =
            {outputOption(Tr::tr("A .skinsmith for a project, a .png or .webp for a bare atlas, or a "
                                 "folder for the contract’s own format."),
                          "PATH"),
             contractOption(),
             {"key",
              Tr::tr("The background’s colour, which need not be exact, or none. It is detected if you leave "
                     "this out."),
              "COLOUR"},
             {"grid", Tr::tr("Cut a sheet evenly, with a clip in each row."), "COLUMNSxROWS"},
             {"clip", Tr::tr("The clip that a file, tag or row becomes."), "[NAME=]ID"},
             {"cuts", Tr::tr("The x positions at which to cut a strip into poses."), "NAME=X,X…"},
             {"enlarge", Tr::tr("Enlarge small art to fit.")},
             {"fit-frames", Tr::tr("Choose or hold frames, so that each clip has as many as its row.")},
             {"in-betweens", Tr::tr("As --fit-frames, but make in-betweens where that would hold a frame.")},
             {"mirror-run", Tr::tr("Make a missing run by flipping the other.")},
             {"make-missing", Tr::tr("Make the clips that are missing, with a puppet of the first frame.")},
             {"link",
              Tr::tr("Link the Aseprite file, so that the studio imports it again whenever it is saved.")},
             forceOption()},
        .run = runImport};
}

} // namespace skinsmith::cli
