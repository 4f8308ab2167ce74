#include "app/cli/console.h"

#include "core/base/text.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace skinsmith::cli {
namespace {

bool isCapableTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0 && qgetenv("TERM") != "dumb";
}

bool showsProgress() {
    static const bool shows = isCapableTerminal(stderr);
    return shows;
}

void put(std::FILE* stream, const QByteArray& bytes) {
    // A failure sets the stream's error flag, which flushOutput() reports.
    std::ignore = std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

void wipeProgress() {
    if (showsProgress()) {
        put(stderr, "\x1b[K");
    }
}

QString escapeCodeOf(Ink ink) {
    switch (ink) {
    case Ink::Strong: return "1";
    case Ink::Quiet: return "2";
    case Ink::Red: return "1;31";
    case Ink::Yellow: return "1;33";
    case Ink::Blue: return "1;34";
    case Ink::Green: return "1;32";
    case Ink::Plain: break;
    }
    return "0";
}

} // namespace

Ink inkOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return Ink::Red;
    case Severity::Warning: return Ink::Yellow;
    case Severity::Note: return Ink::Blue;
    case Severity::Off: break;
    }
    return Ink::Quiet;
}

bool isOutputATerminal() {
    return isCapableTerminal(stdout);
}

QString inked(const QString& text, Ink ink) {
    static const bool colours = isOutputATerminal() && qEnvironmentVariableIsEmpty("NO_COLOR");
    return colours && ink != Ink::Plain ? formatText("\x1b[%1m%2\x1b[0m", escapeCodeOf(ink), printable(text))
                                        : printable(text);
}

void printLine(const QString& line) {
    printBytes(line.toUtf8() + '\n');
}

void printBytes(const QByteArray& bytes) {
    wipeProgress();
    put(stdout, bytes);
}

bool flushOutput() {
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

void printTrouble(const QString& message) {
    printRemark("skinsmith-cli: " + message);
}

void printRemark(const QString& message) {
    flushOutput();
    wipeProgress();
    put(stderr, printable(message).toUtf8() + '\n');
}

void showProgress(qsizetype done, qsizetype total) {
    if (!showsProgress() || done >= total) {
        wipeProgress();
        return;
    }
    constexpr qsizetype width = 30;
    const QString bar = QString(width * done / total, '#').leftJustified(width, '-');
    flushOutput();
    put(stderr, formatText("[%1] %2/%3\r", bar, done, total).toUtf8());
}

} // namespace skinsmith::cli
