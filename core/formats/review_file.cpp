#include "core/formats/review_file.h"

#include "core/base/limits.h"
#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/files/files.h"
#include "core/files/zip_folders.h"
#include "core/formats/sidecar.h"

#include <QFileInfo>

namespace skinsmith {

namespace {

ReviewStamp readStamp(const Field& record) {
    return {record["seen"].text(), record["by"].textOr({})};
}

std::optional<ClipVerdict> readVerdict(const Field& record) {
    return ClipVerdict{record["clip"].text(),
                       record["verdict"] ? std::optional(record["verdict"].choice(decisionNames))
                                         : std::nullopt,
                       record["passed"].texts(),
                       record["failed"].texts(),
                       readStamp(record),
                       record["notApplicable"].texts(),
                       record["reason"].textOr({})};
}

std::optional<SkinVerdict> readOverall(const Field& record) {
    return SkinVerdict{record["verdict"].choice(decisionNames), record["comment"].textOr({}),
                       readStamp(record)};
}

std::optional<ReviewNote> readNote(const Field& record) {
    return ReviewNote{record["clip"].text(), record["frame"].integer(0, limits::imageSide),
                      record["area"] ? record["area"].rect() : QRect(), record["text"].text(),
                      readStamp(record)};
}

/// Nothing for a rule of some later release.
std::optional<Waiver> readWaiver(const Field& record) {
    const std::optional<Rule> rule = ruleWithId(record["rule"].text());
    if (!rule) {
        return std::nullopt;
    }
    if (record["reason"].text().trimmed().isEmpty()) {
        record["reason"].refuse(Tr::tr("must say why"));
    }
    return Waiver{*rule,
                  record["clip"].textOr({}),
                  record["frame"] ? std::optional(record["frame"].integer(0, limits::imageSide))
                                  : std::nullopt,
                  record["file"].textOr({}),
                  record["reason"].text(),
                  readStamp(record)};
}

DataNode unlessEmpty(const QString& text) {
    return text.isEmpty() ? DataNode() : dataOf(text);
}

/// Without the members that are null or empty lists.
DataNode stamped(DataNode record, const ReviewStamp& stamp) {
    record.set("by", unlessEmpty(stamp.by));
    record.children.removeIf([](const DataNode& member) {
        return member.kind == DataNode::Kind::Null ||
               (member.kind == DataNode::Kind::List && member.children.isEmpty());
    });
    record.set("seen", dataOf(stamp.seen));
    return record;
}

DataNode recordOf(const ClipVerdict& verdict) {
    return stamped(dataMap({{"clip", dataOf(verdict.clip)},
                            {"verdict", verdict.decision ? dataOf(nameOf(*verdict.decision, decisionNames))
                                                         : DataNode()},
                            {"passed", dataOf(verdict.passed)},
                            {"failed", dataOf(verdict.failed)},
                            {"notApplicable", dataOf(verdict.notApplicable)},
                            {"reason", unlessEmpty(verdict.reason)}}),
                   verdict.stamp);
}

DataNode recordOf(const SkinVerdict& verdict) {
    return stamped(dataMap({{"verdict", dataOf(nameOf(verdict.decision, decisionNames))},
                            {"comment", unlessEmpty(verdict.comment)}}),
                   verdict.stamp);
}

DataNode recordOf(const ReviewNote& note) {
    return stamped(dataMap({{"clip", dataOf(note.clip)},
                            {"frame", dataOf(note.frame)},
                            {"area", note.area.isEmpty() ? DataNode() : dataOf(note.area)},
                            {"text", dataOf(note.text)}}),
                   note.stamp);
}

DataNode recordOf(const Waiver& waiver) {
    return stamped(dataMap({{"rule", dataOf(idOf(waiver.rule))},
                            {"clip", unlessEmpty(waiver.clip)},
                            {"frame", waiver.frame ? dataOf(*waiver.frame) : DataNode()},
                            {"file", unlessEmpty(waiver.file)},
                            {"reason", dataOf(waiver.reason)}}),
                   waiver.stamp);
}

/// What a record is about. A newer one on the same subject replaces it.
QString subjectOf(const ClipVerdict& verdict) {
    return verdict.clip;
}

auto subjectOf(const ReviewNote& note) {
    return std::tuple(note.clip, note.frame, note.area.y(), note.area.x(), note.text);
}

auto subjectOf(const Waiver& waiver) {
    return std::tuple(waiver.clip, waiver.file, idOf(waiver.rule), waiver.frame);
}

template <typename Record>
using RecordReader = std::optional<Record> (*)(const Field&);

/// Nothing for one that is damaged, which `damage` hears of.
template <typename Record>
std::optional<Record> readRecord(const Field& field, RecordReader<Record> read, Faults* damage = nullptr) {
    try {
        return field ? read(field) : std::nullopt;
    } catch (const FieldError& error) {
        if (damage != nullptr) {
            damage->append({.rule = rule::manifestField, .detail = error.cause, .line = error.line});
        }
        return std::nullopt;
    }
}

template <typename Record>
QList<Record> readRecords(const Field& list, RecordReader<Record> read, Faults& damage) {
    QList<Record> records;
    for (const Field& item : list.items()) {
        if (const std::optional<Record> record = readRecord(item, read, &damage)) {
            records.append(*record);
        }
    }
    return records;
}

StoredReview readReviewFields(const Field& root) {
    StoredReview stored;
    if (const Field review = root["review"]) {
        stored.review = sorted({readRecords(review["verdicts"], readVerdict, stored.faults),
                                readRecords(review["notes"], readNote, stored.faults),
                                readRecords(review["waivers"], readWaiver, stored.faults),
                                readRecord(review["overall"], readOverall, &stored.faults)});
    }
    return stored;
}

/// `fresh`, with the keys of `old` that Skinsmith does not know.
template <typename Record>
DataNode inPlaceOf(const DataNode& old, const Record& wasRead, DataNode fresh) {
    const DataNode known = recordOf(wasRead);
    for (const DataNode& member : old.children) {
        if (known.member(member.key) == nullptr && fresh.member(member.key) == nullptr) {
            fresh.children.append(member);
        }
    }
    return fresh;
}

template <typename Record>
void changeRecords(DataNode& review, const QString& key, RecordReader<Record> read,
                   const QList<Record>& before, const QList<Record>& after) {
    if (before == after) {
        return;
    }
    QList<DataNode> list = review.member(key) != nullptr ? review.member(key)->children : QList<DataNode>();
    for (const Record& record : after) {
        if (before.contains(record)) {
            continue;
        }
        const auto place = std::ranges::find_if(list, [&](const DataNode& node) {
            const std::optional<Record> other = readRecord(Field(node), read);
            return other && !(subjectOf(*other) < subjectOf(record));
        });
        const std::optional<Record> there = place == list.end() ? std::nullopt : read(Field(*place));
        if (there && subjectOf(*there) == subjectOf(record)) {
            *place = inPlaceOf(*place, *there, recordOf(record));
        } else {
            list.insert(place - list.begin(), recordOf(record));
        }
    }
    list.removeIf([&](const DataNode& node) {
        const std::optional<Record> record = readRecord(Field(node), read);
        return record && before.contains(*record) && !after.contains(*record);
    });
    review.set(key, dataList(list));
}

void changeEveryKind(DataNode& review, const Review& before, const Review& after) {
    changeRecords(review, "verdicts", readVerdict, before.verdicts, after.verdicts);
    changeRecords(review, "notes", readNote, before.notes, after.notes);
    changeRecords(review, "waivers", readWaiver, before.waivers, after.waivers);
    if (before.overall != after.overall) {
        review.set("overall", after.overall ? recordOf(*after.overall) : DataNode());
    }
}

} // namespace

QString reviewPathOf(const QString& entryPath) {
    QString own = sidecarPathOf(entryPath);
    for (const QString& path : {sidecarAmongReviews(entryPath), pathBesideZip(own)}) {
        if (QFileInfo::exists(path)) {
            return path;
        }
    }
    return own;
}

StoredReview readReview(const QString& entryPath) {
    return readReviewAt(reviewPathOf(entryPath));
}

StoredReview readReviewAt(const QString& path) {
    const QFileInfo file(path);
    // A sidecar with no review in it is for readSidecar() to judge.
    const ReadResult<QByteArray> text =
        file.exists() ? readFile(file.filePath(), limits::manifestBytes) : QByteArray();
    if (!text || !text->contains("\"review\"")) {
        return {};
    }
    const ReadResult<DataNode> data = readJsonFile(file.filePath());
    if (!data) {
        return {.faults = {faultOf(data.error(), file.fileName())}};
    }
    StoredReview stored;
    try {
        Field(*data).requireVersion(sidecarVersion);
        stored = readReviewFields(Field(*data));
    } catch (const FieldError& error) {
        stored.faults = {{.rule = rule::manifestField, .detail = error.cause, .line = error.line}};
    }
    for (Fault& fault : stored.faults) {
        fault.file = file.fileName();
    }
    return stored;
}

Status changeReview(const QString& entryPath, const Review& before, const Review& after) {
    QString path = sidecarAmongReviews(entryPath);
    if (path.isEmpty()) {
        path = pathBesideZip(sidecarPathOf(entryPath));
    }
    // The first record that is kept apart from a skin brings along those that came with it.
    const bool isNewPlace = path != reviewPathOf(entryPath);
    return changeSidecarAt(path, [&](DataNode& root) {
        readReviewFields(Field(root));
        DataNode review = Field(root)["review"] ? *root.member("review") : dataMap({});
        changeEveryKind(review, isNewPlace ? Review() : before, after);
        root.set("review", review);
    });
}

Review rebased(const Review& review, const Review& before, const Review& after) {
    DataNode data = dataMap({});
    changeEveryKind(data, {}, review);
    changeEveryKind(data, before, after);
    return readReviewFields(Field(dataMap({{"review", data}}))).review;
}

Review sorted(Review review) {
    const auto subject = [](const auto& record) { return subjectOf(record); };
    std::ranges::stable_sort(review.verdicts, {}, subject);
    std::ranges::stable_sort(review.notes, {}, subject);
    std::ranges::stable_sort(review.waivers, {}, subject);
    return review;
}

QByteArray encodeReview(const Review& review) {
    DataNode data = dataMap({});
    changeEveryKind(data, {}, review);
    return toJson(dataMap({{"review", data}}));
}

Review decodeReview(const QByteArray& json) {
    return readFields({}, parseJson(json).root, readReviewFields).value_or(StoredReview()).review;
}

} // namespace skinsmith
