#include "app/gui/widgets/StackView.h"

#include "app/gui/widgets/Glossary.h"
#include "app/gui/widgets/StatusIcon.h"
#include "app/gui/widgets/WidgetFactory.h"

namespace gearcheck::gui {

StackView::StackView(const QList<StackLayer>& layers)
{
    setLayout(row({}, 0));
    auto* tiles = static_cast<QBoxLayout*>(layout());
    for (const StackLayer& layer : layers) {
        if (!tiles->isEmpty()) {
            auto* joint = new QFrame;
            joint->setFixedSize(14, 2);
            const char* unbroken = layer.status == Status::Good ? "goodJoint" : "joint";
            joint->setProperty("role", layer.status == Status::Bad ? "badJoint" : unbroken);
            tiles->addWidget(joint);
        }
        QFrame* tile = card(column({row({Grow{label(layer.name, "small")}, new StatusIcon(layer.status, 17)}, 2),
                                    label(layer.value, "figure"), label(layer.note, "small"), Stretch()},
                                   5));
        tile->layout()->setContentsMargins(11, 10, 9, 6);
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        tile->setObjectName("link");
        tile->setAccessibleName(QString("%1: %2, %3").arg(layer.name, layer.value, StatusIcon::wordFor(layer.status)));
        const QString meaning = Glossary::sentences().value(tiles->count() / 2);
        tile->setToolTip("<qt>" + meaning.toHtmlEscaped());
        tile->setAccessibleDescription(layer.note + ' ' + meaning);
        tiles->addWidget(tile, 1);
    }
}

} // namespace gearcheck::gui
