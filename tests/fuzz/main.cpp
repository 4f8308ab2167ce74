#include "core/files/files.h"
#include "tests/fuzz/targets.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace {

bool (*survivesInput)(const QByteArray&) = nullptr;

} // namespace

/// SKINSMITH_FUZZ_TARGET names the target. Its seeds are put into the last argument, the corpus folder.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerInitialize(const int* argumentCount, char*** arguments) {
    using namespace skinsmith;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("*.warning=false");
    static int programOnly = 1;
    static const QGuiApplication application(programOnly, *arguments);
    const QMap<QString, test::FuzzTarget> targets = test::fuzzTargets();
    const auto target = targets.find(qEnvironmentVariable("SKINSMITH_FUZZ_TARGET"));
    if (target == targets.end()) {
        qFatal("Set SKINSMITH_FUZZ_TARGET to one of: %s", qPrintable(targets.keys().join(' ')));
    }
    survivesInput = target->survives;
    const QString corpus = (*arguments)[*argumentCount - 1];
    for (int number = 0; const QByteArray& seed : target->seeds()) {
        std::ignore = writeFile(corpus + "/seed-" + QString::number(++number), seed);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    if (!survivesInput(QByteArray(data, static_cast<qsizetype>(size)))) {
        qFatal("The loader's result breaks a promise.");
    }
    return 0;
}
