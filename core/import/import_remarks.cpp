#include "core/import/import_remarks.h"

#include "core/base/median.h"
#include "core/base/text.h"

#include <QColor>

namespace skinsmith {

QStringList withClipsTogether(const QStringList& lines, const QStringList& clips) {
    QList<std::pair<QStringList, QString>> groups;
    for (const QString& line : lines) {
        const QString clip = line.section(": ", 0, 0);
        const QString text = clips.contains(clip) ? line.section(": ", 1) : line;
        const auto group = std::ranges::find(groups, text, &std::pair<QStringList, QString>::second);
        (group != groups.end() ? *group : groups.emplaceBack(QStringList(), text)).first +=
            clips.contains(clip) ? QStringList{clip} : QStringList();
    }
    QStringList joined;
    for (const auto& [names, text] : std::as_const(groups)) {
        joined.append(names.isEmpty()
                          ? text
                          : (names.size() == clips.size() && names.size() > 2 ? Tr::tr("Every clip")
                                                                              : names.join(", ")) +
                                ": " + text);
    }
    return joined;
}

QString countsRemark(const QList<Extracted>& clips, const QList<PoseSet>& poseSets) {
    QStringList counts;
    int total = 0;
    for (const PoseSet& poseSet : poseSets) {
        counts.append(formatText("%1 %2", poseSet.name, poseSet.poses.size()));
        total += static_cast<int>(poseSet.poses.size());
    }
    const QString line = formatText(Tr::tr("Imported %n frame(s) (%1)", nullptr, total), counts.join(", "));
    const auto keyed = std::ranges::find_if(clips, [](const Extracted& clip) {
        return clip.key && clip.ground != ClearedPicture::Ground::Checkerboard &&
               clip.ground != ClearedPicture::Ground::Paper;
    });
    return (keyed == clips.end() ? line
                                 : formatText(Tr::tr("%1, keyed on %2"), line, QColor(*keyed->key).name())) +
           '.';
}

QStringList cleaningRemarksOn(const Extracted& clip) {
    QStringList lines;
    if (clip.raw.isGuessed) {
        lines << formatText(Tr::tr("taken from “%1”."), clip.raw.name);
    }
    if (const QString clutter = clutterText(clip.clutter); !clutter.isEmpty()) {
        lines << formatText(Tr::tr("left out %1."), clutter);
    }
    if (clip.found.wereParted) {
        lines << Tr::tr("some poses touched, and were parted.");
    }
    if (clip.ground == ClearedPicture::Ground::Checkerboard) {
        lines << Tr::tr("the background is a painted checkerboard, and was cleared.");
    } else if (clip.ground == ClearedPicture::Ground::Paper) {
        lines << Tr::tr(
            "the background is paper or is unevenly lit, so the character was cut out along its edges.");
    } else if (clip.key && !isSaturated({*clip.key})) {
        lines << Tr::tr("the background is white, grey or black, so gaps in the character are kept. Magenta "
                        "or green keys better.");
    }
    if (clip.gutter && clip.key) {
        lines << formatText(Tr::tr("cleared two backgrounds, %1 and %2."), QColor(*clip.gutter).name(),
                            QColor(*clip.key).name());
    }
    for (QString& line : lines) {
        line.prepend(clip.raw.target + ": ");
    }
    return clip.ground == ClearedPicture::Ground::Panels ? lines << panelsRemark() : lines;
}

std::optional<QString> smallnessRemark(const QList<PoseSet>& poseSets, const Fitting& fitting,
                                       const Contract& contract) {
    const auto heightOf = [](const QImage& cell) { return Frame(cell).metrics().solid.bounds.height(); };
    int height = 0;
    for (const QList<QImage>& cells : fitting.cells) {
        height = std::max(height, heightOf(cells.first()));
    }
    if (fitting.scale >= 0.9 || height > 0.45 * contract.geometry.height.low) {
        return std::nullopt;
    }
    const PoseSet& tightest = *std::ranges::min_element(
        poseSets, {}, [&](const PoseSet& poseSet) { return largestScaleOf({poseSet}, contract); });
    const auto widest = std::ranges::max_element(
        tightest.poses, {}, [](const LooseFrame& pose) { return pose.frame.size().width(); });
    return formatText(
        Tr::tr("The character came out only %1 px tall, because %2 frame %3 is %4. Most likely poses touch "
               "there, or a line or a label is joined to one. Part them with cuts, or clean the source."),
        height, tightest.name, widest - tightest.poses.begin(), widest->frame.size());
}

} // namespace skinsmith
