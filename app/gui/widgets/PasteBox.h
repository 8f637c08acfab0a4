#pragma once

#include <QPlainTextEdit>

namespace gearcheck::gui {

// Takes typed, pasted or dropped text. A file, or text too long to lay out quickly, is emitted as a signal instead.
class PasteBox : public QPlainTextEdit {
    Q_OBJECT
public:
    PasteBox();

Q_SIGNALS:
    void gotFile(const QString& path);
    void gotLongText(const QByteArray& text);
    void pasted();

protected:
    void dropEvent(QDropEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace gearcheck::gui
