#pragma once

#include <QImage>

namespace skinsmith::test {

/// A figure on green, 400 px square: a round head with a face, a body, two arms and two legs.
QImage drawnBiped(bool isSmooth = true);

} // namespace skinsmith::test
