#include "core/model/inspection.h"

#include "core/base/text.h"

#include <QDir>

namespace skinsmith {

Findings Inspection::runtimeRefusals() const {
    Findings refusals = findings;
    refusals.removeIf([this](const Finding& finding) {
        return finding.severity != Severity::Error || !contract.runtimeRefuses.contains(finding.rule);
    });
    return refusals;
}

Error Inspection::whyUnopened() const {
    const QDir folder(skin.folder());
    QStringList causes;
    for (const Finding& finding : findings) {
        if (isMandatory(finding.rule) || finding.rule == rule::manifestField ||
            finding.rule == rule::catalogEntry) {
            causes.append(errorIn(folder.filePath(finding.file), finding.detail, finding.line).message);
        }
    }
    constexpr int mostCauses = 3;
    return causes.isEmpty() ? errorIn(skin.entryPath, Tr::tr("It has no frames."))
                            : Error{causes.mid(0, mostCauses).join(' ')};
}

std::optional<QPointF> Inspection::anchorOf(FrameRef frame) const {
    if (skin.isSprite() && isCutOut(skin.kind.value_or(SpriteKind::Other))) {
        const QSize size = skin.frameAt(frame).size();
        return QPointF(size.width() / 2.0, size.height());
    }
    return fitsGeometry(frame) ? std::optional<QPointF>(contract.geometry.anchor) : std::nullopt;
}

} // namespace skinsmith
