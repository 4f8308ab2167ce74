#include "core/report/markup.h"

#include "core/base/text.h"

#include <QStringList>

namespace skinsmith {

Html::Html(const QString& text) {
    QStringList lines = text.split('\n');
    std::ranges::transform(lines, lines.begin(),
                           [](const QString& line) { return printable(line).toHtmlEscaped(); });
    m_bytes = lines.join("<br>").toUtf8();
}

Html::Html(const char* tag, const Attributes& attributes, const Html& content)
    : m_bytes('<' + QByteArray(tag)) {
    for (const auto& [name, value] : attributes) {
        m_bytes += ' ' + QByteArray(name) + "=\"" + value.toHtmlEscaped().toUtf8() + '"';
    }
    m_bytes += qstrcmp(tag, "img") == 0 ? QByteArray(">") : '>' + content.m_bytes + "</" + tag + '>';
}

Html Html::trusted(const QByteArray& markup) {
    Html html;
    html.m_bytes = markup;
    return html;
}

Html& Html::operator+=(const Html& more) {
    m_bytes += more.m_bytes;
    return *this;
}

QString markdownText(const QString& text, MarkdownPlace place) {
    QString line = printable(QString(text).replace('\n', ' ')).trimmed();
    const auto isPlain = [](QChar character) {
        return character.unicode() > 127 || character.isLetterOrNumber() ||
               QStringLiteral(" ,-'\"?;%").contains(character);
    };
    if (std::ranges::all_of(QString(line + ' ').replace(". ", " ").replace(": ", " ").replace("! ", " "),
                            isPlain)) {
        return line;
    }
    // Escapes do not keep a host from linking "@name", "#12" or an address, but a code span does.
    QString fence = "`";
    while (line.contains(fence)) {
        fence += '`';
    }
    const QString padding = line.contains('`') ? " " : "";
    return fence + padding +
           (place == MarkdownPlace::Line ? line : QString(line).replace("\\|", "\\ |").replace('|', "\\|")) +
           padding + fence;
}

} // namespace skinsmith
