#pragma once

#include "core/report/Report.h"

// Both formats escape all text, so none is read as markup. The first part's heading is the title.
namespace gearcheck {

QString asMarkdown(const QList<ReportPart>& parts);
QString asHtml(const QList<ReportPart>& parts);

} // namespace gearcheck
