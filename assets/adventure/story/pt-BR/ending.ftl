### The party.

scene-ending = A festa

ending_reunion = As teias viram bandeirinhas. O sol soube que tem bolo e nasceu seis horas antes. Fora do enquadramento, uma figura conhecida despenca de um armário.
ending_reunion-2 = { $player }! Você conseguiu! Surpresa!
ending_reunion-3 = { $giver }! Você disse "tô chegando".
ending_reunion-4 = Eu estava escondendo os seus presentes, e uma coruja perguntou se eu tinha um minutinho pra uma pesquisa. Depois ficou tudo escuro.
ending_reunion-5 = Você guarda queijo num cofre. No banheiro.
ending_reunion-6 = É o único lugar onde ninguém repara.
ending_reunion-7 = Você encarou uma casa assombrada por mim, e de barriga vazia. Eu escrevi uma coisa pra você. Até lembrei onde guardei.

ending_presents =
    { $edition ->
        [gift] E as cinco oferendas? São de verdade, são suas e estão aí fora, no seu mundo. Presta atenção.
       *[original] E as cinco oferendas? Eram os seus presentes. A Coruja só pegou emprestado, e eu já embrulhei tudo de novo.
    }
ending_presents-2 =
    { $edition ->
        [gift] Primeiro: { $present_phone }. { $hidden_phone }
       *[original] Primeiro: { $present_phone }. Chocado com todo o carinho por { $cat }.
    }
ending_presents-3 =
    { $edition ->
        [gift] Segundo: { $present_wine }. { $hidden_wine }
       *[original] Segundo: { $present_wine }. Geladinho, como você bem sabe.
    }
ending_presents-4 =
    { $edition ->
        [gift] Terceiro: { $present_clothes }. { $hidden_clothes }
       *[original] Terceiro: { $present_clothes }. Sim, os bolsos são de verdade.
    }
ending_presents-5 =
    { $edition ->
        [gift] Quarto: { $present_chocolates }. { $hidden_chocolates }
       *[original] Quarto: { $present_chocolates }. Eu contei quantos tinha. Não vou falar nada.
    }
ending_presents-6 =
    { $edition ->
        [gift] E por fim: { $present_cheese }. { $hidden_cheese }
       *[original] E por fim: { $present_cheese }. Antes a gente abre a janela.
    }
ending_presents-7 = Está perfeito. Tudo. Eu não estou chorando, é o queijo.
ending_presents-8 =
    { $occasion ->
        [birthday] Feliz aniversário, { $player }. Faz um pedido.
        [anniversary] Feliz aniversário pra nós, { $player }. Que a nossa sequência nunca zere.
       *[other] Feliz Halloween, { $player }. Eu nem preciso de desculpa melhor.
    }
ending_presents-9 = Amei. Agora, no idioma que você preferir: a gente pode JANTAR?
