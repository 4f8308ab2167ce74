#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace skinsmith::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept;

} // namespace skinsmith::test

/// Makes a QtTest class runnable as `<program> <stem of its file> [QtTest options]`.
#define SKINSMITH_TEST(Class)                                                                                \
    [[maybe_unused]] const bool is##Class##Registered = ::skinsmith::test::registerSuite(                    \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
