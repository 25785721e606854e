#pragma once

#include <QObject>

#include <functional>

namespace kt {

/// Refreshes a view at most once per turn of the event loop, however many changes there were. By then every part of the
/// model has handled those changes, so what the view reads does not depend on the order of signal connections.
class Refresher final : public QObject {
    Q_OBJECT

public:
    Refresher(QObject* view, std::function<void()> refresh) : QObject(view), m_refresh(std::move(refresh)) {}

    void schedule()
    {
        const auto refresh = [this] {
            m_isScheduled = false;
            m_refresh();
        };
        if (!std::exchange(m_isScheduled, true))
            QMetaObject::invokeMethod(this, refresh, Qt::QueuedConnection);
    }

private:
    std::function<void()> m_refresh;
    bool m_isScheduled = false;
};

/// Calls `refresh` on the next turn of the event loop after any of the sources emits changed(). `refresh` is either a
/// callable or a member function of `view`.
template <class View, class Refresh, class... Sources>
void refreshOnChange(View* view, Refresh refresh, const Sources&... sources)
{
    auto* refresher = new Refresher(view, [=] {
        if constexpr (std::is_member_function_pointer_v<Refresh>)
            (view->*refresh)();
        else
            refresh();
    });
    (QObject::connect(&sources, &Sources::changed, refresher, &Refresher::schedule), ...);
}

} // namespace kt
