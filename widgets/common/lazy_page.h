#pragma once

#include <QWidget>

#include <functional>

namespace skinsmith {

/// Makes what it holds when it is first shown. Making and styling widgets is most of the studio's start,
/// and most of them are for another layout. What it holds must bring no command for the menus.
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<QWidget*()> make, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::function<QWidget*()> m_make;
};

} // namespace skinsmith
