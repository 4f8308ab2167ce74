#pragma once

#include <QImage>

namespace skinsmith::test {

/// A figure on green, 400 px square: a round head with a face, a body, two arms and two legs.
QImage drawnBiped(bool isSmooth = true);

/// Flat colours in a dark outline, on a clear ground. Its arms hang against its shirt, and its legs touch.
QImage drawnBlocky();
/// It faces right, with a long beak, and stands on two thin legs.
QImage drawnBird();
/// Lines alone. A club in its hand reaches the ground.
QImage drawnStickFigure(bool holdsClub);

} // namespace skinsmith::test
