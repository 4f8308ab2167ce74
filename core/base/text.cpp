#include "core/base/text.h"

#include <cmath>

namespace skinsmith {

QString toText(double number) {
    return QString::number(number, 'g', std::abs(number) < 1e6 ? 6 : 12);
}

QString toText(QSize size) {
    return formatText("%1×%2", size.width(), size.height());
}

QString signedText(double number) {
    if (number == 0) {
        return "0";
    }
    return (number > 0 ? QString("+") : QString("−")) + toText(std::abs(number));
}

QString printable(const QString& text) {
    QString result;
    result.reserve(text.size());
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        const bool reordersText = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (character.category() == QChar::Other_Control || reordersText) {
            result += QString("\\u%1").arg(static_cast<uint>(code), 4, 16, QChar('0'));
        } else {
            result += character;
        }
    }
    return result;
}

} // namespace skinsmith
