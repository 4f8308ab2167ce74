#include "widgets/common/lazy_page.h"

#include "widgets/common/controls.h"

#include <QBoxLayout>

namespace skinsmith {

LazyPage::LazyPage(std::function<QWidget*()> make, QWidget* parent)
    : QWidget(parent), m_make(std::move(make)) {}

void LazyPage::showEvent(QShowEvent* /*event*/) {
    if (layout() != nullptr) {
        return;
    }
    QWidget* content = m_make();
    makeColumn(this)->addWidget(content);
    setFocusProxy(content);
    content->show();
}

} // namespace skinsmith
