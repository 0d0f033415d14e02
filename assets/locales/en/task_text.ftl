due-unreadable = "{ $text }" is not a date that I know. Try tomorrow 9am, fri, 4 March or 2027-03-04.
due-ambiguous = "{ $text }" could be { $first } or { $second }. Write one of those, or name the month.
due-yesterday = Yesterday
due-today = Today
due-tomorrow = Tomorrow
due-weekdays = Mon Tue Wed Thu Fri Sat Sun
due-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec

repeat-unreadable = "{ $text }" is not a way to repeat. Try daily, weekdays, mon,wed,fri, 3 days, 2 weeks or monthly.
repeat-daily = Daily
repeat-weekdays = Weekdays
repeat-weekly = Weekly
repeat-monthly = Monthly
repeat-days = Every { $count } days
repeat-weeks = Every { $count } weeks
