#pragma once

#include <QColor>

// The colours of the scheme that apply() last set.
namespace gearcheck::gui::theme {

inline QColor page;
inline QColor rail;
inline QColor card;
inline QColor border;
inline QColor outline;
inline QColor text;
inline QColor muted;
inline QColor accent;
inline QColor accentTint;
inline QColor good;
inline QColor warning;
inline QColor warningTint;
inline QColor bad;
inline QColor badTint;
inline QColor neutralBar;

// Sets the application's style, palette and font. It may be called again, since widgets read colours when they paint.
void apply(bool dark);
bool systemIsDark();

} // namespace gearcheck::gui::theme
