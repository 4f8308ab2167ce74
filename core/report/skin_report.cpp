#include "core/report/skin_report.h"

#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/repository.h"
#include "core/image/image_writer.h"
#include "core/render/contact_sheet.h"
#include "core/render/description.h"
#include "core/render/evidence.h"
#include "core/render/frame_pictures.h"
#include "core/render/picture_export.h"
#include "core/render/previews.h"
#include "core/rules/catalog_inspection.h"
#include "core/stage/compositor.h"
#include "core/stage/map_compositor.h"

#include <QDir>

namespace skinsmith {

namespace {

constexpr int reportQuality = 88;

/// Pixel art is enlarged by a whole factor, and a large picture is shrunk.
Html artTag(const QByteArray& webp, QSize size, const QString& description, int height = 208) {
    const bool isPixelArt = size.height() <= largestPixelArt && size.width() <= 2 * largestPixelArt;
    const QSize shown = isPixelArt ? size * std::max(1, 2 * height / 3 / size.height())
                                   : size.scaled(size.boundedTo({2 * height, height}), Qt::KeepAspectRatio);
    return {"img",
            {{"class", isPixelArt ? "art crisp" : "art"},
             {"src", "data:image/webp;base64," + webp.toBase64()},
             {"alt", description},
             {"width", toText(shown.width())},
             {"height", toText(shown.height())}}};
}

Html exactArt(const QImage& picture, const QString& description) {
    constexpr QSize largest(1024, 1024);
    const QImage fitted = picture.scaled(picture.size().boundedTo(largest), Qt::KeepAspectRatio)
                              .convertToFormat(QImage::Format_ARGB32);
    return artTag(encodeWebp(fitted), fitted.size(), description);
}

Html pictureTag(const QImage& picture, const QString& description) {
    constexpr QSize largest(4096, 16000);
    const QImage fitted =
        picture.scaled(picture.size().boundedTo(largest), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return {"img",
            {{"class", "wide"},
             {"alt", description},
             {"src",
              "data:image/webp;base64," +
                  encodeLossyWebp(fitted.convertToFormat(QImage::Format_ARGB32), reportQuality).toBase64()}}};
}

Html figureOf(const Html& picture, const Html& caption) {
    return {"figure", {}, picture + Html("figcaption", {}, caption)};
}

Html partOf(const QString& title, const Html& content) {
    return content.isEmpty() ? Html() : Html("h3", {}, title) + content;
}

Html movingArt(const Skin& skin, int clip, int height) {
    const QSize size = skin.largestFrameIn(clip);
    if (!checkAnimationSize(skin.clips[clip], size)) {
        return {};
    }
    const std::optional<int> quality =
        size.height() > largestPixelArt ? std::optional(reportQuality) : std::nullopt;
    return artTag(encodeAnimatedWebp(animationOf(skin, clip), quality), size, skin.clips[clip].name(),
                  height);
}

Html previewsOf(const Inspection& inspection) {
    const Skin& skin = inspection.skin;
    Html figures;
    for (const int clip : clipsToReview(skin)) {
        const Standing standing = standingOf(skin, clip);
        Html caption = Html("b", {}, skin.clips[clip].name()) + Html("div", {}, describe(skin.clips[clip])) +
                       chipOf(standing, displayName(standing));
        if (const ClipVerdict* verdict = verdictOn(skin, clip);
            verdict != nullptr && !verdict->stamp.by.isEmpty()) {
            caption += Html("div", {}, verdict->stamp.by);
        }
        figures += figureOf(movingArt(skin, clip, 208),
                            caption + Html("div", {}, failuresOf(inspection, clip).join('\n')));
    }
    return figures.isEmpty() ? Html() : Html("div", {{"class", "row"}}, figures);
}

/// The first of each clip, then others, so that a few pictures show the most.
Findings examplesOf(const Findings& findings) {
    const qsizetype most = findings.first().frame ? 3 : 2;
    Findings examples;
    for (const bool wantsNewClip : {true, false}) {
        for (const Finding& finding : findings) {
            const bool isShown = wantsNewClip
                                     ? std::ranges::count(examples, finding.clip, &Finding::clip) > 0
                                     : std::ranges::count(examples, finding.place, &Finding::place) > 0;
            if (finding.clip && !isShown && examples.size() < most) {
                examples.append(finding);
            }
        }
    }
    return examples;
}

Html problemOf(const FindingGroup& group, const Skin& skin) {
    Html pictures;
    const Findings examples = examplesOf(group.findings);
    for (const Finding& finding : examples) {
        Html figures;
        for (const Exhibit& exhibit : exhibitsOf(finding, skin)) {
            figures += figureOf(exactArt(exhibit.picture, exhibit.caption), exhibit.caption);
        }
        pictures += Html("div", {{"class", "row tight"}}, figures);
    }
    Html unfolded;
    Html folded;
    for (const Finding& finding : group.findings) {
        (!finding.clip || std::ranges::count(examples, finding.place, &Finding::place) > 0 ? unfolded
                                                                                           : folded) +=
            Html("li", {}, Html("b", {}, finding.place) + QString(": " + finding.fullDetail()));
    }
    const Html more(
        "details", {},
        Html("summary", {},
             formatText(Tr::tr("%1 more"),
                        std::ranges::count_if(
                            group.findings, [](const Finding& finding) { return finding.clip.has_value(); }) -
                            examples.size())) +
            Html("ul", {}, folded));
    const Html heading = chipOf(group.findings.first().weight(),
                                group.isWaived() ? Tr::tr("waived") : displayName(group.severity)) +
                         titleOf(group.rule) +
                         Html("small", {}, formatText("%1 · %2", idOf(group.rule), group.extent()));
    return {"div",
            {{"class", "problem"}},
            Html("h4", {}, heading) + Html("ul", {}, unfolded) + (folded.isEmpty() ? Html() : more) +
                Html("div", {{"class", "row"}}, pictures)};
}

Html noteOf(const ReviewNote& note, const Skin& skin) {
    Html picture;
    if (const std::optional<FrameRef> place = frameOf(note, skin)) {
        const Frame& frame = skin.frameAt(*place);
        const auto percent = [](int length, int whole) {
            return QString::number(100.0 * length / whole, 'f', 2);
        };
        const QRect area = note.area & frame.pixels().rect();
        const Html pin("i", {{"style", formatText("left:%1%;top:%2%;width:%3%;height:%4%",
                                                  percent(area.x(), frame.size().width()),
                                                  percent(area.y(), frame.size().height()),
                                                  percent(area.width(), frame.size().width()),
                                                  percent(area.height(), frame.size().height()))}});
        picture = Html("div", {{"class", "pinned"}},
                       exactArt(pictureOf(frame), placeOf(note)) + (area.isEmpty() ? Html() : pin));
    }
    const Html said =
        Html("b", {}, placeOf(note)) + Html("small", {}, note.stamp.by) + Html("p", {}, note.text) +
        (isStale(note, skin) ? chipOf(Standing::Stale, Tr::tr("The frame has changed since")) : Html());
    return {"div", {{"class", "note"}}, picture + Html("div", {}, said)};
}

QImage stageOf(const Inspection& inspection, const StagePack& pack) {
    const Skin& skin = inspection.skin;
    if (skin.isWholeCatalog()) {
        const Inspection featured = inspectPart(catalogOf(skin), {}, inspection.contract);
        return featured.skin.hasFrames() ? stageOf(featured, pack) : QImage();
    }
    const FrameRef poster{0, skin.clips.first().poster};
    return skin.isSprite() ? composeMap(loadScenery(catalogOf(skin), {}), {}, inspection, poster, 0)
                           : composeStage(pack, {}, inspection, poster);
}

Html detailsOf(const Inspection& inspection, const StagePack& pack) {
    const Skin& skin = inspection.skin;
    Html problems;
    for (const FindingGroup& group : groupFindings(inspection.findings)) {
        problems += problemOf(group, skin);
    }
    Html notes;
    for (const ReviewNote& note : skin.review.notes) {
        notes += noteOf(note, skin);
    }
    Html details = partOf(Tr::tr("Clips"), previewsOf(inspection)) + partOf(Tr::tr("Notes"), notes) +
                   partOf(Tr::tr("Findings"), problems);
    if (skin.hasFrames()) {
        details += partOf(Tr::tr("Contact sheet"),
                          pictureTag(renderContactSheet(inspection), Tr::tr("Contact sheet")));
        const QImage stage = stageOf(inspection, pack);
        details += partOf(Tr::tr("Stage"), stage.isNull() ? Html() : pictureTag(stage, Tr::tr("Stage")));
    }
    return details;
}

} // namespace

QString SkinReport::verdict() const {
    if (!passes(findings)) {
        return Tr::tr("Fails");
    }
    return passes(findings, Strictness::WarningsFail) ? Tr::tr("Passes") : Tr::tr("Passes with warnings");
}

Standing SkinReport::standing() const {
    return passes(findings) ? progress.standing() : Standing::NeedsChanges;
}

QString SkinReport::decision() const {
    return standing() <= Standing::Unreviewed ? Tr::tr("No errors, and waiting for a review")
                                              : displayName(standing());
}

SkinReport reportOn(const ReportSubject& inspection, const QString& givenPath, const StagePack* pack) {
    const QString path = publicPathOf(givenPath);
    const Skin& skin = inspection.skin;
    SkinReport report{.name = skin.identity.name.left(200),
                      .path = path,
                      .kind =
                          formatText("%1, %2", formatOf(skin).labelOf(skin).id, inspection.contract.title()),
                      .findings = inspection.findings,
                      .progress = progressOf(skin),
                      .required = requiredChangesOf(inspection),
                      .advised = advisedChangesOf(inspection),
                      .remark = inspection.remark};
    report.command = commandFor(report.required + report.advised, inspection, path);
    if (report.progress.overall >= Standing::NeedsChanges) {
        report.comment = skin.review.overall->comment;
    }
    for (const ReviewNote& note : skin.review.notes) {
        report.notes.append({note, isStale(note, skin)});
    }
    for (Finding& finding : report.findings) {
        finding.pixels.reset();
    }
    for (const int clip : clipsToReview(skin)) {
        const Standing standing = standingOf(skin, clip);
        const QStringList failures = failuresOf(inspection, clip);
        if (standing == Standing::Stale || (standing != Standing::NeedsChanges && !failures.isEmpty())) {
            report.objections.append(
                {skin.clips[clip].name(), (QStringList{displayName(standing) + '.'} + failures).join(' ')});
        }
    }
    if (pack != nullptr) {
        report.thumbnail = skin.hasFrames() ? movingArt(skin, 0, 64) : Html();
        report.details = detailsOf(inspection, *pack);
    }
    return report;
}

QString signOf(Severity weight) {
    switch (weight) {
    case Severity::Error: return "✖";
    case Severity::Warning: return "▲";
    case Severity::Note: return "●";
    case Severity::Off: break;
    }
    return "✔";
}

Html chipOf(Severity weight, const QString& text) {
    return {"span",
            {{"class", "chip is-" + nameOf(weight, severityNames)}},
            QString(signOf(weight) + ' ' + text)};
}

Html chipOf(Standing standing, const QString& text) {
    switch (standing) {
    case Standing::Stale: return chipOf(Severity::Warning, text);
    case Standing::NeedsChanges: return chipOf(Severity::Error, text);
    case Standing::Approved: return {"span", {{"class", "chip is-approved"}}, QString("★ " + text)};
    case Standing::Unreviewed: break;
    }
    return {"span", {{"class", "chip"}}, text};
}

} // namespace skinsmith
