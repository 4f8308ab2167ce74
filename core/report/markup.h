#pragma once

#include <QList>
#include <QString>

namespace skinsmith {

/// HTML that is safe to write out. Text gets into it only by being escaped.
class Html {
public:
    using Attributes = QList<std::pair<const char*, QString>>;

    Html() = default;
    Html(const QString& text);
    Html(const char* tag, const Attributes& attributes, const Html& content = {});

    /// For the report's own markup.
    static Html trusted(const QByteArray& markup);

    Html& operator+=(const Html& more);
    friend Html operator+(Html first, const Html& second) { return first += second; }

    bool isEmpty() const { return m_bytes.isEmpty(); }
    const QByteArray& bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
};

enum class MarkdownPlace { Line, TableCell };

/// One line that Markdown shows as it is, and that links and mentions nothing.
QString markdownText(const QString& text, MarkdownPlace place = MarkdownPlace::Line);

} // namespace skinsmith
