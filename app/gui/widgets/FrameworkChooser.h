#pragma once

#include "app/gui/widgets/WidgetFactory.h"
#include "core/plan/Plan.h"

class QCheckBox;

namespace gearcheck::gui {

// Lets the user choose frameworks, their releases and extra packages.
class FrameworkChooser : public QWidget {
    Q_OBJECT
public:
    FrameworkChooser();

    void fillIn(PlanRequest& request) const;
    void chooseOnly(const QStringList& specs);

Q_SIGNALS:
    void changed();

private:
    struct Row {
        QString name;
        QCheckBox* chosen;
        QComboBox* release;
        QCheckBox* onProcessor;
        QWidget* options;
    };

    void showOptions();

    QList<Row> m_rows;
    QLineEdit* m_extras;
    QCheckBox* m_torchvision;
    QCheckBox* m_buildsExtensions;
    QCheckBox* m_pinned;
};

} // namespace gearcheck::gui
