## Lembretes à espera de resposta

menu-reminders = A&visos pendentes ({ $count })
reminder-again =
    Ainda falta: { $task }
    Prazo: { $due }
reminder-one-of = Aviso { $number } de { $count }. Clique no meu sino para ver o próximo.
