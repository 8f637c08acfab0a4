#include "app/gui/Theme.h"

#include "core/platform/SessionPlatform.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace gearcheck::gui::theme {
namespace {

constexpr const char* styleSheet = R"(
QLabel[role=brand] { font-size: 20px; font-weight: 700; }
QLabel[role=title] { font-size: 22px; font-weight: 700; }
QLabel[role=heading] { font-size: 15px; font-weight: 600; }
QLabel[role=figure] { font-size: 18px; font-weight: 600; }
QLabel[role=muted] { color: @muted; }
QLabel[role=small] { color: @muted; font-size: 12px; }
QFrame[role=rail] { background: @rail; }
QFrame[role=card], QTreeWidget, QPlainTextEdit { background: @card; border: 1px solid @border; border-radius: 8px; }
QFrame[role=card]:focus { border-color: @accent; }
QFrame[role=step] { border: 1px solid transparent; }
QFrame[role=joint] { background: @outline; }
QFrame[role=goodJoint] { background: @good; }
QFrame[role=badJoint] { background: @bad; }
QFrame[role=note] { background: @accentTint; border-radius: 8px; }
QFrame[role=warning] { background: @warningTint; border-radius: 8px; }
QFrame[role=error] { background: @badTint; border-radius: 8px; }
QPushButton { background: @card; border: 1px solid @outline; border-radius: 6px; padding: 8px 22px; min-width: 54px; font-weight: 500; outline: none; }
QPushButton:hover { background: @accentTint; }
QPushButton[role=primary] { background: @accent; border-color: @accent; color: @card; }
QPushButton:focus { border: 2px solid @text; padding: 7px 21px; }
QPushButton:disabled { background: @rail; border-color: @border; color: @neutralBar; }
QPushButton[role=link] { background: none; border: none; color: @accent; padding: 2px 0; min-width: 0; font-size: 13px; font-weight: 400; text-align: left; }
QPushButton[role=link]:hover, QPushButton[role=link]:focus { text-decoration: underline; }
QPushButton[role=link]:disabled { color: @neutralBar; }
QLineEdit { background: @card; border: 1px solid @outline; border-radius: 6px; padding: 7px; }
QLineEdit:focus { border-color: @accent; }
QComboBox, QSpinBox { min-height: 28px; }
QRadioButton { font-weight: 600; spacing: 10px; }
QTreeWidget { padding: 4px; outline: none; }
QTreeWidget::item { padding: 7px 6px; border: none; }
QTreeWidget::item:selected { background: @accentTint; color: @text; }
QTreeWidget:focus, QPlainTextEdit:focus { border-color: @accent; }
QHeaderView::section { background: @card; border: none; color: @muted; font-size: 12px; font-weight: 500; padding: 7px 9px; }
QPlainTextEdit { padding: 6px; }
QScrollBar:vertical { background: transparent; width: 10px; margin: 2px 0 2px 3px; }
QScrollBar:horizontal { background: transparent; height: 10px; margin: 3px 2px 0 2px; }
QScrollBar::handle { background: @outline; border-radius: 3px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page, QAbstractScrollArea::corner { background: none; border: none; }
QProgressBar { background: @border; border: none; border-radius: 4px; max-height: 8px; }
QProgressBar::chunk { background: @accent; border-radius: 4px; }
)";

// Fusion outlines a checkbox with a darkened window colour, which cannot be seen on a dark page.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* given = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (given && (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)) {
            QStyleOptionButton outlined = *given;
            outlined.palette.setColor(QPalette::Window, neutralBar.lighter(130));
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }
};

void chooseColours(bool dark)
{
    const std::initializer_list<std::tuple<QColor&, QRgb, QRgb>> lightAndDark{
        {page, 0xf7f8fa, 0x16181d},   {rail, 0xebeef3, 0x1c1f26},    {card, 0xffffff, 0x23272f},
        {border, 0xdde1e8, 0x3a404b}, {outline, 0xb9c0cc, 0x6b7483}, {text, 0x1b1e24, 0xe9ecf1},
        {muted, 0x5a6370, 0xaab2bf},  {accent, 0x2061d2, 0x79aaff},  {accentTint, 0xe7eefb, 0x22304a},
        {good, 0x1a7f45, 0x5cc98a},   {warning, 0x926100, 0xe8b84f}, {warningTint, 0xfdf3dc, 0x3b311a},
        {bad, 0xc0342b, 0xff8b80},    {badTint, 0xfce9e7, 0x442422}, {neutralBar, 0x7b8592, 0x9aa3b0}};
    for (const auto& [colour, inLight, inDark] : lightAndDark)
        colour = QColor(dark ? inDark : inLight);
}

} // namespace

bool systemIsDark()
{
    // The palette is the desktop's until apply() replaces it.
    return QApplication::palette().color(QPalette::Window).lightness() < 128 || platform::prefersDark();
}

void apply(bool dark)
{
    chooseColours(dark);
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new Style);
    QPalette palette(text, page, card, outline, border, text, card, card, page);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, card);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, muted);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, neutralBar);
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    font.setFamilies({"Inter", "Segoe UI", font.family()});
    font.setPixelSize(14);
    QApplication::setFont(font);

    QString sheet = styleSheet;
    // Longer names first, since "@accent" begins "@accentTint".
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"@accentTint", accentTint},
                                                                        {"@warningTint", warningTint},
                                                                        {"@badTint", badTint},
                                                                        {"@neutralBar", neutralBar},
                                                                        {"@accent", accent},
                                                                        {"@muted", muted},
                                                                        {"@rail", rail},
                                                                        {"@card", card},
                                                                        {"@border", border},
                                                                        {"@outline", outline},
                                                                        {"@good", good},
                                                                        {"@bad", bad},
                                                                        {"@text", text}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet);
}

} // namespace gearcheck::gui::theme
