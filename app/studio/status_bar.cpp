#include "app/studio/status_bar.h"

#include "app/studio/view_area.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/findings/findings_line.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QStatusBar>

namespace skinsmith {

namespace {

QWidget* makeOrientationButtons(const Workspace& workspace, QWidget* parent) {
    const CanvasActions& actions = workspace.canvasActions;
    auto* buttons = new QWidget(parent);
    buttons->setLayout(makeRow({}, 0));
    for (QAction* action : {actions.mirror, actions.turnLeft, actions.turnRight, actions.upright}) {
        QToolButton* button = makeToolButton(action);
        button->setIconSize({14, 14});
        button->setFixedSize(24, 20);
        buttons->layout()->addWidget(button);
    }
    const auto show = [=, &workspace] {
        buttons->setHidden(!workspace.documents.hasSkin() || workspace.layout.value() != WindowLayout::Draw);
    };
    QObject::connect(&workspace.layout, &ChangeNotifier::changed, buttons, show);
    QObject::connect(&workspace.documents, &DocumentManager::rearranged, buttons, show);
    show();
    return buttons;
}

} // namespace

void setUpStatusBar(QStatusBar& bar, Workspace& workspace, const ViewArea& views, QAction& findingsPanel) {
    QLabel* mark = makeLabel();
    mark->setFixedWidth(20);
    QLabel* words = makeLabel();
    words->setAccessibleName(Tr::tr("Notice"));
    // Its text changes with every frame, which must not lay the window out again.
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* readout = makeLabel({}, LabelLook::Quiet);
    readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    readout->setFixedSize(300, readout->sizeHint().height());
    readout->setContentsMargins(0, 0, 8, 0);
    auto* line = new FindingsLine(workspace.documents);
    bar.setSizeGripEnabled(false);
    bar.addWidget(mark);
    bar.addWidget(words, 1);
    bar.addPermanentWidget(readout);
    bar.addPermanentWidget(makeOrientationButtons(workspace, &bar));
    bar.addPermanentWidget(line);

    const auto gesture = std::make_shared<QString>();
    const auto showWords = [=, &workspace, &views] {
        const QString& notice = workspace.drawing.notice();
        words->setText(printable(notice.isEmpty() ? (gesture->isEmpty() ? views.caption() : *gesture)
                                                  : (notice + "   " + *gesture).trimmed()));
        if (mark->pixmap().isNull() != notice.isEmpty()) {
            mark->setPixmap(notice.isEmpty() ? QPixmap() : iconOf(Severity::Warning).pixmap(16));
        }
    };
    QObject::connect(&views, &ViewArea::readoutChanged, readout, [=, &views] {
        readout->setText(views.readout());
        showWords();
    });
    QObject::connect(&workspace.drawing, &DrawSession::captionChanged, words, [=](const QString& caption) {
        *gesture = caption;
        showWords();
    });
    QObject::connect(&workspace.drawing, &DrawSession::noticeChanged, words, [=, &bar, &workspace] {
        if (!workspace.drawing.notice().isEmpty()) {
            bar.clearMessage();
        }
        showWords();
    });
    QObject::connect(&workspace, &Workspace::succeeded, &bar, [&bar](const QString& message) {
        constexpr int shownMs = 8000;
        bar.showMessage(printable(message), shownMs);
    });
    QObject::connect(&workspace.documents, &DocumentManager::busyChanged, &bar,
                     [&] { bar.showMessage(workspace.documents.isBusy() ? Tr::tr("Opening…") : QString()); });
    QObject::connect(line, &QToolButton::clicked, &findingsPanel, &QAction::trigger);
    const auto showLine = [=, &workspace] {
        const bool hasPanel =
            workspace.layout.value() == WindowLayout::Review && workspace.view.value() != View::ContactSheet;
        line->setVisible(workspace.documents.isOpen() && !hasPanel);
    };
    follow(workspace.layout, &ChangeNotifier::changed, line, showLine);
    QObject::connect(&workspace.view, &ChangeNotifier::changed, line, showLine);
    QObject::connect(&workspace.documents, &DocumentManager::rearranged, line, showLine);
}

} // namespace skinsmith
