#pragma once

#include "core/lab/events.h"
#include "gui/controls/form_dialog.h"

namespace parlour {

/// Asks for a new event, in words or by ticking results, and for its name.
class EventForm : public FormDialog {
    Q_OBJECT

public:
    /// Opens at once, for a design with those @p cases. Unless @p isTicked is null, it opens on the results,
    /// with those ticked for which that holds.
    EventForm(const std::shared_ptr<const lab::Recorder>& recorder, const std::vector<lab::Case>& cases,
              const std::function<bool(const lab::Case&)>& isTicked, QWidget* parent);

signals:
    /// The user has made that @p event. The design's @p events hold it, in place of any of the same name.
    void made(const parlour::lab::Condition& event, const std::vector<parlour::lab::Condition>& events);
};

} // namespace parlour
