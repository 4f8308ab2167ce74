#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <utility>

namespace skinsmith {

/// A failure, worded for the user: it names the file and the cause.
struct Error {
    QString message;
};

/// A value, or the reason that there is none. Unlike its base, it is made from a bare failure, and throws if
/// a value that it lacks is used.
template <typename Value, typename Failure = Error>
class [[nodiscard]] Result : public tl::expected<Value, Failure> {
public:
    Result(Value value) : tl::expected<Value, Failure>(std::move(value)) {}
    Result(Failure failure) : tl::expected<Value, Failure>(tl::unexpect, std::move(failure)) {}

    Value& operator*() { return this->value(); }
    const Value& operator*() const { return this->value(); }
    Value* operator->() { return &this->value(); }
    const Value* operator->() const { return &this->value(); }
};

struct Done {};
using Status = Result<Done>;

} // namespace skinsmith
