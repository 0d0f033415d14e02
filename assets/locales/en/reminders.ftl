## Reminders that wait for an answer

menu-reminders = Re&minders ({ $count })
reminder-again =
    Still to do: { $task }
    Due: { $due }
reminder-one-of = Reminder { $number } of { $count }. Click my bell for the next.
