#pragma once

#include "core/contracts/rule.h"

namespace skinsmith::cli {

enum class Ink { Plain, Strong, Quiet, Red, Yellow, Blue, Green };

Ink inkOf(Severity severity);

bool isOutputATerminal();

/// Text made safe for a terminal, and coloured if standard output is one.
QString inked(const QString& text, Ink ink = Ink::Plain);

/// To standard output, as it is: users' text must have been through inked().
void printLine(const QString& line = {});
void printBytes(const QByteArray& bytes);
/// Whether everything printed so far reached standard output.
bool flushOutput();

/// One line on standard error.
void printTrouble(const QString& message);

/// The same for a line that only explains a result.
void printRemark(const QString& message);

/// A bar on standard error, when that is a terminal. Printing anything else wipes it first.
void showProgress(qsizetype done, qsizetype total);

} // namespace skinsmith::cli
