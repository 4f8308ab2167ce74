#include "widgets/common/controls.h"

#include "core/base/text.h"
#include "widgets/theme/icons.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace skinsmith {

QAction* makeAction(QObject* parent, const QString& id, const QString& text, std::optional<Glyph> glyph,
                    const QKeySequence& shortcut) {
    auto* action = new QAction(text, parent);
    action->setObjectName(id);
    if (text.contains("(&")) {
        action->setIconText(withoutMnemonic(text));
        action->setToolTip(withoutMnemonic(text));
    }
    if (glyph) {
        action->setIcon(iconOf(*glyph));
    }
    if (!shortcut.isEmpty()) {
        action->setShortcut(shortcut);
        action->setToolTip(
            formatText("%1  (%2)", action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(?!&))");
    return text.remove(mnemonic);
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* makeLabel(const QString& text, LabelLook look) {
    static constexpr Names<LabelLook, 3> styleSheetNames{
        {{LabelLook::Quiet, "quiet"}, {LabelLook::Heading, "heading"}, {LabelLook::Title, "title"}}};
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("look", nameOf(look, styleSheetNames));
    return label;
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainMenuText(const QString& text) {
    return printable(text).replace('&', "&&");
}

QFormLayout* makeForm(QWidget* page) {
    auto* form = new QFormLayout(page);
    form->setContentsMargins(10, 0, 10, 10);
    form->setHorizontalSpacing(10);
    form->setVerticalSpacing(6);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void clearForm(QFormLayout* form) {
    while (form->rowCount() > 0) {
        form->removeRow(0);
    }
}

void addHeading(QFormLayout* form, const QString& text) {
    QLabel* heading = makeLabel(text, LabelLook::Heading);
    heading->setIndent(0);
    form->addRow(heading);
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            row->addWidget(widget);
        } else {
            row->addStretch();
        }
    }
    return row;
}

QVBoxLayout* makeColumn(QWidget* parent) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QLayout* makeTwoColumns(const QList<QWidget*>& widgets) {
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (int index = 0; index < widgets.size(); ++index) {
        grid->addWidget(widgets[index], index / 2, index % 2);
    }
    return grid;
}

void showEntries(QComboBox* box, const QStringList& texts, int current) {
    if (box->count() != texts.size()) {
        box->clear();
        box->addItems(texts);
    }
    for (int index = 0; index < texts.size(); ++index) {
        box->setItemText(index, texts[index]);
    }
    box->setCurrentIndex(current);
}

void setUpCardGrid(QListView* view, const QString& accessibleName, QAbstractItemDelegate* delegate) {
    setUpRowList(view, accessibleName, delegate);
    view->setObjectName("cards");
    view->setFlow(QListView::LeftToRight);
    view->setWrapping(true);
    view->setResizeMode(QListView::Adjust);
    view->setUniformItemSizes(true);
    view->setSpacing(4);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    view->verticalScrollBar()->setSingleStep(24);
}

QComboBox* makeNarrowComboBox(const QString& accessibleName) {
    auto* box = new QComboBox;
    box->setAccessibleName(accessibleName);
    box->setMaxVisibleItems(16);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QLineEdit* makeSearchField(const QString& placeholder, const QString& accessibleName,
                           const QString& toolTip) {
    auto* search = new QLineEdit;
    search->setPlaceholderText(placeholder);
    search->setAccessibleName(accessibleName);
    search->setToolTip(toolTip);
    search->addAction(iconOf(Glyph::Search), QLineEdit::LeadingPosition);
    // Its icon is looked up in the desktop's theme, which would delay the first picture.
    QObject::connect(search, &QLineEdit::textChanged, search, [=] { search->setClearButtonEnabled(true); });
    return search;
}

void setUpRowList(QAbstractItemView* view, const QString& accessibleName, QAbstractItemDelegate* delegate) {
    view->setAccessibleName(accessibleName);
    view->setFrameShape(QFrame::NoFrame);
    view->setMouseTracking(true);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setItemDelegate(delegate);
}

void setUnavailable(QAction* action, const std::optional<QString>& reason) {
    const QString shortcut = action->shortcut().toString(QKeySequence::NativeText);
    const QString name =
        shortcut.isEmpty() ? action->iconText() : formatText("%1  (%2)", action->iconText(), shortcut);
    action->setEnabled(!reason);
    action->setToolTip(reason ? plainToolTip(name + '\n' + *reason) : name);
    action->setStatusTip(reason.value_or(QString()));
}

void setUnavailable(QWidget* field, const std::optional<QString>& reason) {
    field->setEnabled(!reason);
    field->setToolTip(reason ? plainToolTip(*reason) : QString());
}

void fillMenu(QMenu* menu, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (action != nullptr) {
            menu->addAction(action);
        } else {
            menu->addSeparator();
        }
    }
    menu->setToolTipsVisible(true);
}

void addContextMenu(QWidget* widget, const QList<QAction*>& actions) {
    auto* menu = new QMenu(widget);
    fillMenu(menu, actions);
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(widget, &QWidget::customContextMenuRequested, menu,
                     [=](QPoint point) { menu->popup(widget->mapToGlobal(point)); });
}

QWidget* makeScroller(QWidget* page) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

} // namespace skinsmith
