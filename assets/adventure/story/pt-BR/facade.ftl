### The street, and the padlock on the gate.

scene-facade = A rua

facade_arrival = Ai. Calçada. Onze da noite, a cidade vazia, e aquela é... a casa de { $giver }?
facade_arrival-2 = Os morcegos são novidade. O resto eu já vinha avisando. Se essa maldição tem saída, fica atrás daquele portão.
facade_arrival-3 = Clique para mexer; com o botão direito, olhe ou releia bilhetes. Para usar um item, escolha-o e depois o alvo. Empacou? Pergunte ao bichinho.

facade-phone_booth = Orelhão
facade-phone_booth-look = O fone está pendurado, e uma vozinha repete que a minha ligação é muito importante. Desde 1994.
facade-skeleton = Esqueleto
facade-skeleton-look = Sentou na calçada pra esperar a entrega. O aplicativo diz que o motoboy está a dois minutos.
facade-trainers = Tênis no fio
facade-trainers-look = Ou alguém jogou lá em cima, ou alguém levou um susto MUITO grande.
facade-window = Janela de cima
facade-window-look = Tem um vulto de olhos acesos me vigiando. Ou é um demônio, ou é a administradora do grupo da rua.
facade-pumpkin = Abóbora
facade-pumpkin-look = Oca por dentro, sorriso fixo, funcionando com uma chaminha de nada. Eu, na segunda-feira.
facade-street_lamp = Poste
facade-street_lamp-look = Esse pisca-pisca não é da maldição. A gente abriu protocolo em março.
facade-gate = Portão
facade-gate-look = Portão de ferro, cadeado vermelho. O logo é uma tampa de bandeja branca: Jantô, o aplicativo de entrega.
facade-mailbox = Caixa de correio
facade-mailbox-look = A caixa azul, onde os entregadores deixam a papelada e, uma vez, um caldo verde.

gate_padlock = Quatro dígitos e o logo do Jantô. Claro: { $giver } tranca a casa com o código de entrega da comida.
gate_padlock-2 = Esse código sempre vem na notinha, e notinha o motoboy larga na caixa de correio.

gate_wrong_code = Não. O cadeado é do Jantô, então o código deve estar em algo com o mesmo logo. E é pra ler até o fim.
gate_opens = Clic! "Seu pedido chegou." Pelo visto o pedido sou eu.
gate_look_open = Escancarado. Cinco estrelas, invadiria de novo.
receipt_found = Boleto, boleto, ímã do gás, boleto em nome de "Finado Morador"... e uma notinha com o mesmo logo do cadeado.
mailbox_empty = Vazia. Até os boletos fugiram daqui.
