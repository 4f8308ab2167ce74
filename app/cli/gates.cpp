#include "app/cli/gates.h"

#include "app/cli/console.h"
#include "core/base/text.h"

namespace skinsmith::cli {

namespace {

FoundSkins skinsAskedFor(const QCommandLineParser& arguments, const Gate& gate) {
    FoundSkins found = findSkinArguments(arguments);
    QStringList searched = arguments.positionalArguments();
    if (searched.isEmpty()) {
        for (const QString& folder : gate.repository()->skinFolders) {
            searched.append(QDir::current().relativeFilePath(gate.repository()->root.filePath(folder)));
            if (const Result<QList<SkinLocation>> skins = findSkins(searched.last())) {
                found.skins += *skins;
            } else {
                found.status = fail(skins.error());
            }
        }
    }
    found.skins = gate.withOverlooked(found.skins, searched);
    return found;
}

} // namespace

Result<Gates> Gates::open(const QCommandLineParser& arguments, const GateRequest& asked) {
    Gates gates;
    GateRequest request = asked;
    request.path = arguments.positionalArguments().value(0, ".");
    if (arguments.isSet(sinceOption())) {
        request.since = arguments.value(sinceOption());
    }
    const Result<Gate> outer = Gate::open(request);
    if (!outer) {
        return outer.error();
    }
    if (!outer->repository() && arguments.positionalArguments().isEmpty()) {
        return Error{formatText(Tr::tr("Name a PATH, or list the skins’ folders in %1."),
                                QString(Repository::fileName))};
    }
    gates.all.insert({}, *outer);
    gates.found = skinsAskedFor(arguments, *outer);
    QList<SkinLocation>& skins = gates.found.skins;
    for (const SkinLocation& skin : std::as_const(skins)) {
        request.path = outer->innerGalleryOf(skin).value_or(QString());
        if (!gates.all.contains(request.path)) {
            const Result<Gate> inner = Gate::open(request);
            if (!inner) {
                return inner.error();
            }
            gates.all.insert(request.path, *inner);
        }
    }
    if (skins.removeIf([&](const SkinLocation& skin) { return !gates.of(skin).admits(skin); }) > 0 &&
        skins.isEmpty()) {
        printRemark(Tr::tr("There is nothing to check: each skin is unchanged or ignored."));
    }
    if (!skins.isEmpty()) {
        std::ranges::for_each(gates.all, &Gate::learnGallery);
    }
    return gates;
}

QCommandLineOption sinceOption() {
    return {
        "since",
        Tr::tr("Check only skins that changed since this git revision, for findings that are new or worse."),
        "REVISION"};
}

QString remarkOn(const Gate::Judgement& judgement, const QString& revision) {
    if (judgement.inherited > 0) {
        return formatText(Tr::tr("It had %n more finding(s) already in %1.", nullptr,
                                 static_cast<int>(judgement.inherited)),
                          revision);
    }
    return judgement.trouble.isEmpty()
               ? QString()
               : formatText(Tr::tr("Every finding counts as new. %1"), judgement.trouble);
}

} // namespace skinsmith::cli
