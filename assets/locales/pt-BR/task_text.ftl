due-unreadable = "{ $text }" não é uma data que eu conheça. Tente amanhã 9h, sexta, 4 de março ou 2027-03-04.
due-ambiguous = "{ $text }" pode ser { $first } ou { $second }. Escreva uma dessas datas ou o nome do mês.
due-yesterday = Ontem
due-today = Hoje
due-tomorrow = Amanhã
due-weekdays = Seg Ter Qua Qui Sex Sáb Dom
due-months = jan fev mar abr mai jun jul ago set out nov dez

repeat-unreadable = "{ $text }" não é uma forma de repetir. Tente todo dia, dias úteis, seg,qua,sex, 3 dias, 2 semanas ou todo mês.
repeat-daily = Todo dia
repeat-weekdays = Dias úteis
repeat-weekly = Toda semana
repeat-monthly = Todo mês
repeat-days = A cada { $count } dias
repeat-weeks = A cada { $count } semanas
