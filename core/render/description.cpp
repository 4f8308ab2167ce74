#include "core/render/description.h"

#include "core/base/text.h"
#include "core/formats/skin_format.h"

namespace skinsmith {
namespace {

QString sheetText(const Sheet& sheet) {
    const QString pattern = sheet.header.lossy ? Tr::tr("%1, %2, lossy %3") : Tr::tr("%1, %2, lossless %3");
    return formatText(pattern, sheet.file, sheet.pixels.size(), displayName(sheet.header.format));
}

} // namespace

QList<Fact> describe(const Inspection& inspection) {
    const Skin& skin = inspection.skin;
    QList<Fact> facts{{Tr::tr("Name"), skin.identity.name},
                      {Tr::tr("Id"), skin.identity.id},
                      {Tr::tr("Description"), skin.identity.description},
                      {Tr::tr("Version"), skin.identity.version},
                      {Tr::tr("Author"), skin.identity.author},
                      {Tr::tr("Licence"), skin.identity.licence},
                      {Tr::tr("Revision"), skin.identity.sourceRevision},
                      {Tr::tr("Format"), formatOf(skin).labelOf(skin).text},
                      {Tr::tr("Sheet"), skin.sheet ? sheetText(*skin.sheet) : QString()},
                      {Tr::tr("Frame"), skin.hasFrames() ? toText(skin.frameSize) : QString()},
                      {Tr::tr("Used by"), formatOf(skin).labelOf(skin).usedBy},
                      {Tr::tr("Other keys"), skin.extraKeys.join(", ")},
                      {Tr::tr("Zip"), zipNamesRemark(skin.entryPath).value_or(QString())},
                      {Tr::tr("Contract"), inspection.contract.title()},
                      {Tr::tr("Findings"), problemTally(inspection.findings)}};
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

QString describe(const Clip& clip) {
    QString length = formatText(Tr::tr("%n frame(s), %1 s", nullptr, clip.stepCount()),
                                QString::number(clip.durationMs() / 1000, 'f', 2));
    switch (clip.playback) {
    case Playback::Once: return formatText(Tr::tr("once, %1"), length);
    case Playback::Hold: return formatText(Tr::tr("hold, %1"), length);
    case Playback::Loop: break;
    }
    return length;
}

Fact describe(const ProfileCoverage& coverage) {
    const QString label = coverage.profile.provisional
                              ? formatText(Tr::tr("%1 (provisional)"), coverage.profile.id)
                              : coverage.profile.id;
    const QString tally = formatText(coverage.declared ? Tr::tr("%1 of %2, declared") : Tr::tr("%1 of %2"),
                                     coverage.present(), coverage.needed());
    return {label, coverage.missing.isEmpty()
                       ? tally
                       : formatText(Tr::tr("%1; lacks %2"), tally, coverage.missing.join(", "))};
}

QString describe(const Inspection& inspection, FrameRef frame) {
    QStringList lines{inspection.skin.placeOf(frame)};
    for (const Finding& finding : inspection.findings) {
        if (finding.clip == frame.clip && finding.frame.value_or(frame.index) == frame.index) {
            lines.append(finding.detail);
        }
    }
    return lines.join('\n');
}

} // namespace skinsmith
