### The party.

scene-ending = A festa

ending_reunion = As teias viram bandeirinhas. O sol soube que tem bolo e nasceu seis horas antes. Fora do enquadramento, uma figura conhecida despenca de um armário.
ending_reunion-2 = { $player }! Você conseguiu! Surpresa!
ending_reunion-3 = { $giver }! Você disse "tô chegando".
ending_reunion-4 = Eu estava escondendo os seus presentes, e uma coruja perguntou se eu tinha um minutinho pra uma pesquisa. Depois ficou tudo escuro.
ending_reunion-5 = Você guarda queijo num cofre. No banheiro.
ending_reunion-6 = É o único lugar onde ninguém repara.
ending_reunion-7 = Você encarou uma casa assombrada por mim, e de barriga vazia. Eu escrevi uma coisa pra você. Até lembrei onde guardei.

ending_presents = E as cinco oferendas? São de verdade, são suas e estão aí fora, no seu mundo. Presta atenção.
ending_presents-2 = Primeiro: { $present_phone }. { $hidden_phone }
ending_presents-3 = Segundo: { $present_wine }. { $hidden_wine }
ending_presents-4 = Terceiro: { $present_clothes }. { $hidden_clothes }
ending_presents-5 = Quarto: { $present_chocolates }. { $hidden_chocolates }
ending_presents-6 = E por fim: { $present_cheese }. { $hidden_cheese }
ending_presents-7 = Está perfeito. Tudo. Eu não estou chorando, é o queijo.
ending_presents-8 =
    { $occasion ->
        [birthday] Feliz aniversário, { $player }. Faz um pedido.
        [anniversary] Feliz aniversário pra nós, { $player }. Que a nossa sequência nunca zere.
       *[other] Feliz Halloween, { $player }. Eu nem preciso de desculpa melhor.
    }
ending_presents-9 = Amei. Agora, no idioma que você preferir: a gente pode JANTAR?
