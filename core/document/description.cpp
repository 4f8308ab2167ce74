#include "core/document/description.h"

#include "core/support/text.h"

namespace skinsmith {
namespace {

QString formatText(const Skin& skin) {
    const bool isVersion2 = skin.sheet && skin.sheet->fit == SheetFit::Extended;
    switch (skin.format) {
    case SkinFormat::Atlas: return isVersion2 ? Tr::tr("Atlas, version 2") : Tr::tr("Atlas");
    case SkinFormat::Pet: return isVersion2 ? Tr::tr("Pet, version 2") : Tr::tr("Pet");
    case SkinFormat::Image: break;
    }
    return Tr::tr("Standalone image");
}

QString sheetText(const Sheet& sheet) {
    const QString pattern = sheet.header.lossy ? Tr::tr("%1, %2, lossy %3") : Tr::tr("%1, %2, lossless %3");
    return fill(pattern, sheet.file, sheet.pixels.size(), displayName(sheet.header.format));
}

} // namespace

QList<Fact> describe(const Inspection& inspection) {
    const Skin& skin = inspection.skin;
    QList<Fact> facts{{Tr::tr("Name"), skin.identity.name},
                      {Tr::tr("Id"), skin.identity.id},
                      {Tr::tr("Description"), skin.identity.description},
                      {Tr::tr("Format"), formatText(skin)},
                      {Tr::tr("Sheet"), skin.sheet ? sheetText(*skin.sheet) : QString()},
                      {Tr::tr("Frame"), toText(skin.frameSize())},
                      {Tr::tr("Other keys"), skin.manifest ? skin.manifest->extraKeys.join(", ") : QString()},
                      {Tr::tr("Contract"), inspection.contract.reference()},
                      {Tr::tr("Findings"), tallyText(inspection.findings)}};
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

QString describe(const Clip& clip) {
    return fill(Tr::tr("%n frame(s), %1 s", nullptr, clip.stepCount()),
                QString::number(clip.durationMs() / 1000, 'f', 2));
}

QString describe(const Inspection& inspection, FrameRef frame) {
    QStringList lines{inspection.skin.placeOf(frame)};
    for (const Finding& finding : inspection.findings) {
        if (finding.clip == frame.clip && finding.frame == frame.index) {
            lines.append(finding.detail);
        }
    }
    return lines.join('\n');
}

} // namespace skinsmith
