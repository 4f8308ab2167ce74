#include "widgets/puppet/face_dialog.h"

#include "core/base/text.h"
#include "widgets/carry/pin_view.h"
#include "widgets/common/form_dialog.h"

namespace skinsmith {
namespace {

class FaceDialog : public FormDialog {
public:
    FaceDialog(const Frame& frame, QWidget* parent)
        : FormDialog(Tr::tr("Where Is the Face?"), Tr::tr("The face was not found. Click between the eyes."),
                     Tr::tr("Make the Look Poses"), parent),
          m_view(new PinView(Tr::tr("The neutral pose"))) {
        m_view->setFrame(frame, {});
        m_view->setMinimumSize(400, 430);
        addBody(m_view, 1);
        connect(m_view, &PinView::pressed, this, [this](QPointF point) {
            m_view->setPins({point});
            m_view->hold(0);
        });
        setAttempt([=, this]() -> Status {
            const QPoint pixel = point().toPoint();
            if (!frame.pixels().valid(pixel) || qAlpha(frame.pixels().pixel(pixel)) == 0) {
                return Error{Tr::tr("Click on the character first.")};
            }
            return Done{};
        });
    }

    QPointF point() const { return m_view->pins().value(0, {-1, -1}); }

private:
    PinView* m_view;
};

} // namespace

std::optional<QPointF> askForFace(const Frame& frame, QWidget* parent) {
    FaceDialog dialog(frame, parent);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return dialog.point();
}

} // namespace skinsmith
