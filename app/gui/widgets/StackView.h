#pragma once

#include "core/report/StackOverview.h"

#include <QWidget>

namespace gearcheck::gui {

// A row of tiles from the GPU to a framework.
class StackView : public QWidget {
    Q_OBJECT
public:
    explicit StackView(const QList<StackLayer>& layers);
};

} // namespace gearcheck::gui
