#include "core/edit/rearrange.h"

#include "core/base/text.h"
#include "core/formats/manifest_edits.h"
#include "core/formats/pet/manifest_rules.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"

namespace skinsmith {

Status rearrange(Document& document, int clip, Ability ability, const QString& text,
                 const std::function<void(Arrangement&, Clip&)>& edit) {
    if (const std::optional<QString> reason = whyFixed(document.inspection(), clip, ability)) {
        return Error{*reason};
    }
    Arrangement arrangement(document.skin());
    edit(arrangement, arrangement.clips[clip]);
    for (Clip& each : arrangement.clips) {
        each.poster = std::clamp(each.poster, 0, std::max(0, each.stepCount() - 1));
    }
    const Result<SkinFiles> files = formatOf(document.skin()).pack(document.inspection(), arrangement);
    if (!files) {
        return files.error();
    }
    document.changeFiles(text, *files);
    return Done{};
}

} // namespace skinsmith
