#include "widgets/common/banner.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace skinsmith {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(makeLabel()) {
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* mark = makeLabel();
    mark->setPixmap(iconOf(Severity::Error).pixmap(20));
    QAction* dismiss = makeAction(this, "dismiss", tr("Dismiss"), Glyph::Close);
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);

    QHBoxLayout* row = makeRow({mark, m_label, makeToolButton(dismiss)}, 10);
    row->setContentsMargins(12, 6, 6, 6);
    row->setStretchFactor(m_label, 1);
    setLayout(row);
    hide();
}

void Banner::showMessage(const QString& message) {
    m_label->setText(printable(message));
    show();
}

QString Banner::message() const {
    return m_label->text();
}

} // namespace skinsmith
