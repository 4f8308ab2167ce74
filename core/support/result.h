#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace skinsmith {

/// A failure, worded for the user: it names the file and the cause.
struct Error {
    QString message;
};

/// A value, or the reason that there is none.
template <typename Value, typename Failure = Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_state(std::move(value)) {}
    Result(Failure failure) : m_state(std::move(failure)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    Value& operator*() { return std::get<0>(m_state); }
    const Value& operator*() const { return std::get<0>(m_state); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Failure& error() const { return std::get<1>(m_state); }

private:
    std::variant<Value, Failure> m_state;
};

struct Done {};
using Status = Result<Done>;

} // namespace skinsmith
