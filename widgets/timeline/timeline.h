#pragma once

#include "widgets/timeline/playback_actions.h"

#include <QWidget>

namespace skinsmith {

/// The transport controls over the strip.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, const PlaybackActions& actions, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {800, 128}; }

private:
    QWidget* makeSpeedBox();
    QString positionText() const;

    Document& m_document;
};

} // namespace skinsmith
