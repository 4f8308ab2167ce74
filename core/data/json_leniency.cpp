#include "core/data/json_leniency.h"

#include "core/support/text.h"

namespace skinsmith {
namespace {

void blank(LenientJson& json, qsizetype from, qsizetype to, const QString& cause, char filler = ' ') {
    if (!json.first || from < json.first->offset) {
        json.first = {from, cause};
    }
    for (qsizetype index = from; index < to; ++index) {
        if (json.text.at(index) != '\n') {
            json.text[index] = filler;
        }
    }
}

qsizetype endOfString(const QByteArray& text, qsizetype quote) {
    qsizetype index = quote + 1;
    while (index < text.size() && text.at(index) != '"') {
        index += text.at(index) == '\\' ? 2 : 1;
    }
    return std::min(index + 1, text.size());
}

/// Where the comment that starts at `slash` ends; `slash` itself if none starts there.
qsizetype endOfComment(const QByteArray& text, qsizetype slash) {
    const char next = slash + 1 < text.size() ? text.at(slash + 1) : '\0';
    if (next != '/' && next != '*') {
        return slash;
    }
    const QByteArrayView terminator = next == '/' ? QByteArrayView("\n") : QByteArrayView("*/");
    const qsizetype end = text.indexOf(terminator, slash + 2);
    return end < 0 ? text.size() : end + terminator.size();
}

void blankLegacyEncoding(LenientJson& json, qsizetype from, qsizetype to) {
    if (QByteArrayView(json.text).sliced(from, to - from).isValidUtf8()) {
        return;
    }
    const QString cause = Tr::tr("the text is not UTF-8. Save the file as UTF-8");
    for (qsizetype index = from; index < to; ++index) {
        if (static_cast<uchar>(json.text.at(index)) >= 0x80) {
            blank(json, index, index + 1, cause, '?');
        }
    }
}

} // namespace

LenientJson blankOutLeniencies(const QByteArray& text) {
    const QString commentCause = Tr::tr("JSON has no comments. Remove this one");
    const QString commaCause = Tr::tr("a comma follows the last entry. Remove it");
    const QString nulCause = Tr::tr("there is a NUL byte. Remove it");
    LenientJson json{text};
    qsizetype pendingComma = -1;
    qsizetype index = 0;
    while (index < text.size()) {
        const char byte = text.at(index);
        const qsizetype commentEnd = byte == '/' ? endOfComment(text, index) : index;
        qsizetype next = index + 1;
        if (commentEnd > index) {
            next = commentEnd;
            blank(json, index, next, commentCause);
        } else if (byte == '\0') {
            // The parser would take it for the end of the file and accept whatever follows.
            blank(json, index, next, nulCause);
        } else if (byte == '"') {
            next = endOfString(text, index);
            blankLegacyEncoding(json, index, next);
            pendingComma = -1;
        } else if (!QByteArrayView(" \t\r\n").contains(byte)) {
            if ((byte == '}' || byte == ']') && pendingComma >= 0) {
                blank(json, pendingComma, pendingComma + 1, commaCause);
            }
            pendingComma = byte == ',' ? index : -1;
        }
        index = next;
    }
    return json;
}

} // namespace skinsmith
